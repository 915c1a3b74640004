// tempter: is there a walk of exactly T steps through a maze that enters no cell twice?
//
// Cell (row, column) is number row * 8 + column, from the top left. `open` has the bit of each cell
// that is not a wall, the start and the door included. An error is a negative return value. The
// caller owns all memory. Every function is safe to call from many threads, with no set-up.
//
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef TEMPTER_H
#define TEMPTER_H

// Generated from src/capi.rs by scripts/header.sh --write. Do not edit.

#include <stddef.h>
#include <stdint.h>

// A pointer is null.
#define TEMPTER_ERROR_NULL -1

// The start or the door is above 63.
#define TEMPTER_ERROR_OFF_BOARD -2

// The start or the door is not in `open`.
#define TEMPTER_ERROR_ON_WALL -3

// The start and the door are the same cell.
#define TEMPTER_ERROR_SAME_CELL -4

// The buffer is too short.
#define TEMPTER_ERROR_SHORT_BUFFER -5

// The text has a character that is not a cell.
#define TEMPTER_ERROR_SYMBOL -6

// The text has rows of different lengths, or more than 8 rows or columns.
#define TEMPTER_ERROR_SHAPE -7

// The text does not have exactly one `S` and one `D`.
#define TEMPTER_ERROR_ENDS -8

// A bug in the library.
#define TEMPTER_ERROR_INTERNAL -9

// A buffer of this size holds any path.
#define TEMPTER_PATH_CAPACITY 64

// One question. The fields are the arguments of `tempter_has_path`.
typedef struct TempterCase {
  uint64_t open;
  uint8_t start;
  uint8_t door;
  uint32_t steps;
} TempterCase;

// A place in some text. Both numbers count from 1.
typedef struct TempterPosition {
  size_t line;
  size_t column;
} TempterPosition;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Is there a path of exactly `steps` steps from `start` to `door`?
//
// Returns 1, 0 or an error.
int32_t tempter_has_path(uint64_t open, uint8_t start, uint8_t door, uint32_t steps);

// Sets `answers[i]` to what `tempter_has_path` returns for `cases[i]`, but faster.
//
// Returns 0, or the first error. The valid cases are answered even then.
//
// # Safety
//
// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
int32_t tempter_has_paths(const struct TempterCase *cases, size_t count, int8_t *answers);

// Writes a path into `moves` as a string of `U`, `D`, `L` and `R`, or the empty string if there is
// none. A path needs `steps + 1` bytes.
//
// Returns 1, 0 or an error.
//
// # Safety
//
// `moves` is null or points to `capacity` bytes.
int32_t tempter_find_path(uint64_t open,
                          uint8_t start,
                          uint8_t door,
                          uint32_t steps,
                          char *moves,
                          size_t capacity);

// Sets bit `k` of `*lengths` if some path has `k` steps, and clears the others.
//
// Returns 0 or an error.
//
// # Safety
//
// `lengths` is null or may be written.
int32_t tempter_lengths(uint64_t open, uint8_t start, uint8_t door, uint64_t *lengths);

// Sets `*count` to the number of paths of `steps` steps. Borrows up to 0.6 MB from the heap.
//
// Returns 0 or an error.
//
// # Safety
//
// `count` is null or may be written.
int32_t tempter_count_paths(uint64_t open,
                            uint8_t start,
                            uint8_t door,
                            uint32_t steps,
                            uint64_t *count);

// Fills `*out` from `steps` and a maze drawn in `length` bytes of text: rows of `.`, `X`, `S` and
// `D`, set apart by white space or `/`.
//
// Returns 0 or an error. For faulty text it sets `*fault`, unless `fault` is null.
//
// # Safety
//
// `text` is null or points to `length` bytes; `out` and `fault` are null or may be written.
int32_t tempter_parse(const char *text,
                      size_t length,
                      uint32_t steps,
                      struct TempterCase *out,
                      struct TempterPosition *fault);

// Describes any returned value. The string is static.
const char *tempter_error_text(int32_t code);

// The version of the library, as MAJOR.MINOR.PATCH. The string is static.
const char *tempter_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TEMPTER_H */
