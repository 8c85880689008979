# cython: language_level=3, cdivision=True, auto_pickle=False
# Numbers the rows of model.pxd, and makes the networks from one array of weights.

from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBUF_FORMAT, PyBuffer_Release, PyObject_GetBuffer
from libc.stdint cimport int16_t, uintptr_t

from .network cimport NARROW, WIDE, Index, Net, is_untrained, take_weights, weight_count
from .table cimport MOST_FIGURES

cdef enum:
    CACHE_LINE = 64


cdef int number_rows(void* blocks, size_t length):
    """Numbers a struct's rows, and returns how many they are."""
    cdef int i, count = length // sizeof(Index)
    for i in range(count):
        (<Index*>blocks)[i] = i
    return count


cdef int talk_rows = number_rows(&TALK, sizeof(TALK))
cdef int value_rows = number_rows(&OUTPUTS, sizeof(OUTPUTS))

# For each network, in the order of NETS: its inputs, the width of its first layer, its outputs.
SIZES = {
    "early": (talk_rows, WIDE, value_rows),
    "late": (talk_rows, WIDE, value_rows),
    "cards": (number_rows(&CARD_PLAY, sizeof(CARD_PLAY)), 2 * NARROW, 1),
    "beliefs": (talk_rows, 2 * NARROW, number_rows(&BELIEFS, sizeof(BELIEFS))),
    "fit": (talk_rows, 2 * NARROW, 1),
}


def network_shapes():
    return {
        name: ((inputs, width), (width + 1, NARROW), (outputs, NARROW))
        for name, (inputs, width, outputs) in SIZES.items()
    }


def network_rows():
    cdef object talk = TALK, outputs = OUTPUTS
    return {
        "early": (talk, outputs),
        "late": (talk, outputs),
        "cards": (CARD_PLAY, {"liking": 0}),
        "beliefs": (talk, BELIEFS),
        "fit": (talk, {"fit": 0}),
    }


cdef float* floats_in(array, Py_ssize_t count) except NULL:
    """Good for as long as the caller keeps the array."""
    cdef Py_buffer view
    PyObject_GetBuffer(array, &view, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT)
    cdef bint fits = view.format == b"f" and view.len == count * <Py_ssize_t>sizeof(float)
    cdef float* first = <float*>view.buf
    PyBuffer_Release(&view)
    if not fits:
        raise ValueError("the weights do not fit the networks")
    return first


cdef class Model:
    def __cinit__(self, weights, stand_ins=None, bint sound=True, bint prudent=True):
        cdef Net* net
        cdef int i, figure
        stand_ins = stand_ins or {}
        self.memory = []
        self.mind.nets, self.mind.temper.sound, self.mind.temper.prudent = self.nets, sound, prudent
        for i, (inputs, width, outputs) in enumerate(SIZES.values()):
            net = &self.nets[i]
            net.inputs, net.width, net.outputs = inputs, width, outputs
            net.first = <int16_t*>self.room(sizeof(int16_t) * inputs * width)
            net.second = <int16_t*>self.room(sizeof(int16_t) * width * NARROW)
            net.bias = <float*>self.room(sizeof(float) * (1 + outputs) * NARROW)
            net.last = net.bias + NARROW
            self.count += weight_count(net)
            for figure in range(MOST_FIGURES):
                net.known_as[figure] = stand_ins.get(figure, figure)
                net.untrained |= (figure in stand_ins) << figure
        self.take(floats_in(weights, self.count))

    cdef void* room(self, Py_ssize_t length) except NULL:
        """It starts on a cache line, where the vector loads are fastest."""
        cdef bytearray memory = bytearray(length + CACHE_LINE)
        cdef char* first = memory
        self.memory.append(memory)
        return first + CACHE_LINE - <uintptr_t>first % CACHE_LINE

    cdef void take(self, const float* weights) noexcept nogil:
        cdef int i
        for i in range(NETS):
            take_weights(&self.nets[i], weights)
            weights += weight_count(&self.nets[i])

    def is_untrained(self, int bet):
        return is_untrained(self.nets, bet)
