# cython: language_level=3, cdivision=True, auto_pickle=False
# Numbers the rows of model.pxd, and lays the networks over one array of weights.

from cpython.buffer cimport (
    PyBUF_C_CONTIGUOUS, PyBUF_FORMAT, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer,
)

from .network cimport NARROW, WIDE, Index, Net, is_untrained
from .table cimport MOST_FIGURES


cdef int number_rows(void* blocks, size_t length, int first):
    """Numbers a struct's rows from `first`, and returns the next number."""
    cdef int i, count = length // sizeof(Index)
    for i in range(count):
        (<Index*>blocks)[i] = first + i
    return first + count


cdef int talk_rows = number_rows(&TALK, sizeof(TALK), 0)


# For each network: its inputs, the width of its first layer, and its outputs.
SIZES = {
    "early": (talk_rows, WIDE, number_rows(&OUTPUTS, sizeof(OUTPUTS), 0)),
    "late": (talk_rows, WIDE, sizeof(OUTPUTS) // sizeof(Index)),
    "cards": (number_rows(&CARD_PLAY, sizeof(CARD_PLAY), 0), 2 * NARROW, 1),
    "beliefs": (
        number_rows(&CLUES, sizeof(CLUES), talk_rows),
        2 * NARROW,
        number_rows(&BELIEFS, sizeof(BELIEFS), 0),
    ),
}


def network_shapes():
    return {
        name: ((inputs, width), (width + 1, NARROW), (outputs, NARROW))
        for name, (inputs, width, outputs) in SIZES.items()
    }


def network_rows():
    cdef object talk = TALK, clues = CLUES, outputs = OUTPUTS
    return {
        "early": (talk, outputs),
        "late": (talk, outputs),
        "cards": (CARD_PLAY, {"liking": 0}),
        "beliefs": (talk | clues, BELIEFS),
    }


cdef class Model:
    def __cinit__(self, weights, bint prudent=False, stand_ins=None, pool_shifts=None):
        cdef Net* net
        cdef int figure
        PyObject_GetBuffer(
            weights, &self.buffer, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT | PyBUF_WRITABLE
        )
        self.flat = <float*>self.buffer.buf
        shapes, stand_ins = network_shapes(), stand_ins or {}
        places = {"early": EARLY_NET, "late": LATE_NET, "cards": CARD_NET, "beliefs": BELIEF_NET}
        for name, layers in shapes.items():
            net = &self.nets[<int>places[name]]
            net.width, net.prudent = layers[0][1], prudent
            net.pool_shift = (pool_shifts or {}).get(name, 0)
            net.first = self.next_layer(layers[0])
            net.second = self.next_layer(layers[1])
            net.last = self.next_layer(layers[2])
            for figure in range(MOST_FIGURES):
                net.known_as[figure] = stand_ins.get(figure, figure)
                net.untrained |= (figure in stand_ins) << figure
        if self.buffer.format != b"f" or self.buffer.len != self.count * <Py_ssize_t>sizeof(float):
            raise ValueError("the weights do not fit the networks")

    cdef float* next_layer(self, shape) except? NULL:
        cdef float* first = self.flat + self.count
        self.count += shape[0] * shape[1]
        return first

    def is_untrained(self, int bet):
        return is_untrained(self.nets, bet)

    def __dealloc__(self):
        PyBuffer_Release(&self.buffer)
