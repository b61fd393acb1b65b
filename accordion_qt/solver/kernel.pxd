# C types for kernel.py, which Cython lays over it. Locals not named here are inferred.
cimport cython

ctypedef unsigned long long bits
ctypedef unsigned char *row_bytes
ctypedef const unsigned char *table

cdef int DEAD, WON, GAVE_UP, BLANK, ROW, MARGIN, FIRST_BEAM_ROW, MOST_MOVES
cdef int CHECK_IN_EVERY, MOST_SLOTS, WORTH_REMEMBERING
cdef int SWEEPER_COST, TARGET_COST, COVERING_COST, LEFT_END_COST, KIN_COST, COSTS
cdef const unsigned char[::1] MATCH
cdef bits[::1] PAIR_KEYS

@cython.locals(found=int, ranks=bits)
cpdef int groups(bits cards) noexcept

@cython.locals(place=Py_ssize_t)
cdef void _copy(row_bytes cells, Py_ssize_t to, Py_ssize_t start, Py_ssize_t count) noexcept

cdef bits _key_between(int left, int card, int right, int half) noexcept

@cython.locals(one=bits)
cdef bits _bit(int card) noexcept


@cython.final
cdef class DeadTable:
    cdef bits[::1] words
    cdef long long slots, added

    @cython.locals(bucket=int, word=int)
    cpdef bint has(self, bits low, bits high) noexcept
    @cython.locals(bucket=int, word=int)
    cpdef void add(self, bits low, bits high) noexcept


@cython.final
cdef class Search:
    cdef long long effort, last_effort, dice
    cdef int goal, precedence, target, room, sweeps
    cdef object check_in
    cdef bytes allowed
    cdef bytearray cells, moves, weights, weight_before, kin
    cdef DeadTable dead
    cdef int[::1] trail, stocks, costs, steps, first_with_cost, next_with_cost
    cdef bits[::1] cards, keys, seen

    @cython.locals(piles=int)
    cpdef list winning_pairs(self, int count)
    cpdef int exhaust(self, bytes line, int stock, long long budget) except -1
    @cython.locals(card=int, count=int, kept=int, cost=int, place=int, piles=int)
    cpdef bint sweep(
        self, bytes line, int stock, int rank, int width, int endgame, long long dice
    ) except -1

    @cython.locals(moves=row_bytes, index=int, source=int, distance=int)
    cdef int _exhaust(self, int row, int count, int first) except -1
    @cython.locals(cells=row_bytes, place=int)
    cdef inline bint _hopeless(self, int row, int count) noexcept
    @cython.locals(
        cells=row_bytes, moves=row_bytes, weights=row_bytes, weight_before=row_bytes, kin=row_bytes,
        index=int, source=int, distance=int, card=int, covered=int, weight=int, cost=int,
    )
    cdef void _price_moves(self, int count, int place) noexcept
    @cython.locals(kept=int, cheapest=int, cost=int, key=bits, slot=int)
    cdef int _keep_cheapest(self, int count, int width) except -1
    @cython.locals(
        cells=row_bytes, moves=row_bytes, allowed=table,
        source=int, end=int, near=int, far=int, one=int, three=int,
    )
    cdef inline int _list_moves(self, int row, int count, int first) noexcept
    @cython.locals(cells=row_bytes, half=int)
    cdef int _merge(self, int row, int child, int count, int source, int distance) noexcept
    @cython.locals(cells=row_bytes, count=int, place=int, at=int, half=int)
    cdef void _load(self, int row, bytes line, int stock) noexcept
    @cython.locals(cells=row_bytes)
    cdef inline void _turn_up(self, int row, int count, int stock) noexcept
    cdef inline int _beam_row(self, int count, int place) noexcept
    cdef inline int _spend(self) except -1
    cdef int _make_room(self, int width) except -1
    @cython.locals(slot=int, bigger=DeadTable)
    cdef int _grow_table(self) except -1
