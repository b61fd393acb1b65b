# C types for player_kernel.py, which Cython lays over it. Locals not named here are inferred.
cimport cython

ctypedef unsigned long long bits

cdef int ROLLS_A_GAME, SLIP_ONE_IN, PILES_LOOKED_AT
cdef int BLANK, ROW, START, FAR, TRIAL
cdef const unsigned char[::1] MATCH


@cython.final
cdef class Player:
    cdef int goal, near, precedence, target, sweepers, finish, stock, reached
    cdef bint two_rules
    cdef int[::1] cells, moves, in_suit, trail

    @cython.locals(won=int, first=int, count=int, place=int)
    cpdef int wins(
        self, const unsigned char[::1] line, int stock, const unsigned short[::1] dice, bint slips
    )
    @cython.locals(at=int)
    cpdef list pairs(self, int count, bint is_won)

    @cython.locals(slipping=bint, piles=int, found=int, move=int)
    cdef bint _move(self, int count, int roll, bint slips) noexcept
    @cython.locals(found=int, cell=int, before=int, far=int, distance=int)
    cdef inline int _list_moves(self, int count, int piles, bint sparing) noexcept
    @cython.locals(chosen=int, best=int, index=int, move=int, mark=int)
    cdef inline int _best(self, int count, int found) noexcept
    @cython.locals(target=int, end=int, cell=int, keeps=bint, opens=bint, before=bits, after=bits)
    cdef inline int _mark(self, int count, int source, int distance) noexcept
    @cython.locals(targets=bits, one=bits, far=int, distance=int, card=int)
    cdef inline bits _plain_targets(self, int cell) noexcept
    @cython.locals(child=int, can_move=bint, cell=int, far=int, distance=int)
    cdef bint _reads_out(self, int row, int count, int stock) noexcept
    @cython.locals(card=int, cell=int)
    cdef inline void _merge(self, int row, int child, int count, int source, int distance) noexcept
    @cython.locals(card=int, covered=int)
    cdef inline bint _can_go(self, int cell, int distance) noexcept
    cdef inline bint _same_suit(self, int cell, int distance) noexcept
    cdef inline bint _is_working(self, int card) noexcept
    cdef inline bint _is_sweeper(self, int card) noexcept
