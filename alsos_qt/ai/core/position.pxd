# What other modules may use of position.pyx.

from .table cimport Rules, Table


cdef class RuleSet:
    cdef Rules rules


cdef class Position:
    cdef RuleSet rule_set
    cdef Table table


cdef Position position_of(RuleSet rule_set, Table* t)
