def use_avx2(wanted: bool) -> bool:
    """Chooses the kernels, and tells whether they are AVX2's. So they are from the start, if the
    processor has it."""
