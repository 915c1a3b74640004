// tempter: is there a walk of exactly T steps through a maze that enters no cell twice?
//
// Cell (row, column) is number row * 8 + column, from the top left. `open` has the bit of each cell
// that is not a wall, the start and the door included. An error is a negative return value. The
// caller owns all memory. Every function is safe to call from many threads, with no set-up.
//
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef TEMPTER_H
#define TEMPTER_H

// Generated from src/capi/ by scripts/header.sh --write. Do not edit.

#include <stddef.h>
#include <stdint.h>

// A pointer is null.
#define TEMPTER_ERROR_NULL -1

// A cell is above 63, or a thin wall is on the border.
#define TEMPTER_ERROR_OFF_BOARD -2

// The start or the door is not in `open`.
#define TEMPTER_ERROR_ON_WALL -3

// The start and the door are the same cell.
#define TEMPTER_ERROR_SAME_CELL -4

// The buffer is too short.
#define TEMPTER_ERROR_SHORT_BUFFER -5

// The text has a character that is not a cell.
#define TEMPTER_ERROR_SYMBOL -6

// The text has rows of different lengths, or more than 8 rows or columns; 16 for `tempter_wide_parse`.
#define TEMPTER_ERROR_SHAPE -7

// The text does not have exactly one `S` and one `D`.
#define TEMPTER_ERROR_ENDS -8

// A bug in the library.
#define TEMPTER_ERROR_INTERNAL -9

// A query or a wide board has reached its limit on work or memory.
#define TEMPTER_ERROR_GAVE_UP -10

// The step is not one of `U`, `D`, `L` and `R`.
#define TEMPTER_FAULT_LETTER 1

// The step enters a cell that is not open, or leaves the board.
#define TEMPTER_FAULT_WALL 2

// The step enters a cell for the second time.
#define TEMPTER_FAULT_REVISIT 3

// The step goes on from the door, or is the last and does not reach it.
#define TEMPTER_FAULT_DOOR 4

// The step is one too many, or is the last and too early.
#define TEMPTER_FAULT_LENGTH 5

// The step breaks a constraint of a query, or is the last and leaves one unmet.
#define TEMPTER_FAULT_CONSTRAINT 6

// A buffer of this size holds any path.
#define TEMPTER_PATH_CAPACITY 64

// A buffer of this size holds any path of a wide board, or the digits of any count.
#define TEMPTER_WIDE_CAPACITY 256

// Where and how some moves break the rules.
typedef struct TempterFault {
  // From 1; or 0 if there are no moves.
  uint32_t step;
  // One of the `TEMPTER_FAULT_` values.
  int32_t kind;
} TempterFault;

// Is given each path, in a string that lasts until it returns. It returns 0 for the next path, or
// anything else to stop. It must not throw or jump out.
typedef int32_t (*TempterVisitor)(const char *moves, void *context);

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

// A path as a string, which is empty if there is none.
typedef struct TempterPath {
  char moves[TEMPTER_PATH_CAPACITY];
} TempterPath;

// The path is on `cell` after `step` steps.
typedef struct TempterFixedStep {
  uint32_t step;
  uint8_t cell;
} TempterFixedStep;

// A case with constraints. Set it all to zero first: a field that is zero asks for nothing.
typedef struct TempterQuery {
  struct TempterCase base;
  // The path visits the cells of this mask, in any order.
  uint64_t through;
  // The path does not step between a cell of this mask and the one to its right.
  uint64_t thin_right;
  // The path does not step between a cell of this mask and the one below it.
  uint64_t thin_below;
  // The path visits these `in_order_count` cells, in this order.
  const uint8_t *in_order;
  size_t in_order_count;
  // The path keeps to these `at_count` steps.
  const struct TempterFixedStep *at;
  size_t at_count;
  // The nodes after which `in_order` and `at` give `TEMPTER_ERROR_GAVE_UP`; 0 for a few seconds' worth.
  uint64_t work_limit;
  // If this is not 0, the path may end anywhere, and the door is an ordinary cell.
  uint8_t any_door;
} TempterQuery;

// One question about a board of up to 16×16. Here cell (row, column) is number row * 16 + column.
typedef struct TempterWideCase {
  // Bit `c` of `open[r]` is set if that cell is not a wall.
  uint16_t open[16];
  uint8_t start;
  uint8_t door;
  uint32_t steps;
  // The nodes after which a call gives up; or 0 for about ten seconds' worth.
  uint64_t work_limit;
  // The bytes of heap that a call may take; or 0 for 512 MB.
  uint64_t memory_limit;
} TempterWideCase;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Describes any returned value. The string is static.
const char *tempter_error_text(int32_t code);

// Describes the `kind` of a fault in a path. The string is static.
const char *tempter_fault_text(int32_t kind);

// The version of the library, as MAJOR.MINOR.PATCH. The string is static.
const char *tempter_version(void);

// Is there a path of exactly `steps` steps from `start` to `door`?
//
// Returns 1, 0 or an error.
int32_t tempter_has_path(uint64_t open, uint8_t start, uint8_t door, uint32_t steps);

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

// Sets `counts[k]` to the number of paths of `k` steps, for each `k` below 64.
//
// Returns 0 or an error.
//
// # Safety
//
// `counts` is null or points to 64 elements.
int32_t tempter_count_by_length(uint64_t open, uint8_t start, uint8_t door, uint64_t *counts);

// Is the string `moves` a path of `steps` steps? If not it sets `*fault`, unless `fault` is null.
//
// Returns 1, 0 or an error.
//
// # Safety
//
// `moves` is null or a string; `fault` is null or may be written.
int32_t tempter_check_path(uint64_t open,
                           uint8_t start,
                           uint8_t door,
                           uint32_t steps,
                           const char *moves,
                           struct TempterFault *fault);

// Calls `visit` with each path of `steps` steps and with `context`, in the order U, D, L, R.
//
// Returns 0 after the last path, 1 if `visit` stopped it, or an error.
//
// # Safety
//
// `visit` is null or may be called with `context`.
int32_t tempter_list_paths(uint64_t open,
                           uint8_t start,
                           uint8_t door,
                           uint32_t steps,
                           TempterVisitor visit,
                           void *context);

// Fills `*out` from `steps` and a maze drawn in `length` bytes of text: rows of `.`, `X`, `S` and
// `D`, set apart by white space or `/`. A line whose cells all stand alone, as in `S . D`, is one row.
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

// Sets `answers[i]` to what `tempter_has_path` returns for `cases[i]`, but faster.
//
// Returns 0, or the first error. The valid cases are answered even then.
//
// # Safety
//
// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
int32_t tempter_has_paths(const struct TempterCase *cases, size_t count, int8_t *answers);

// Sets `paths[i]` to a path of `cases[i]`.
//
// Returns 0, or the first error. The valid cases are answered even then, and the others have no path.
//
// # Safety
//
// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
int32_t tempter_find_paths(const struct TempterCase *cases,
                           size_t count,
                           struct TempterPath *paths);

// Sets `lengths[i]` as `tempter_lengths` does for `cases[i]`, whose `steps` is not read.
//
// Returns 0, or the first error. The valid cases are answered even then, and the others get 0.
//
// # Safety
//
// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
int32_t tempter_lengths_each(const struct TempterCase *cases, size_t count, uint64_t *lengths);

// Sets `counts[i]` to the number of paths of `cases[i]`.
//
// Returns 0, or the first error. The valid cases are answered even then, and the others get 0.
//
// # Safety
//
// Each pointer is null or points to `count` elements, and the two arrays do not overlap.
int32_t tempter_count_paths_each(const struct TempterCase *cases, size_t count, uint64_t *counts);

// As `tempter_find_path`.
//
// # Safety
//
// `query` is null or valid, with its arrays; `moves` is null or points to `capacity` bytes.
int32_t tempter_query_find(const struct TempterQuery *query, char *moves, size_t capacity);

// Sets `*count` to the number of paths, or to `most` if there are more.
//
// Returns 0 or an error.
//
// # Safety
//
// `query` is null or valid, with its arrays; `count` is null or may be written.
int32_t tempter_query_count(const struct TempterQuery *query, uint64_t most, uint64_t *count);

// As `tempter_check_path`.
//
// # Safety
//
// `query` is null or valid, with its arrays; `moves` is null or a string; `fault` is null or may be written.
int32_t tempter_query_check(const struct TempterQuery *query,
                            const char *moves,
                            struct TempterFault *fault);

// As `tempter_list_paths`.
//
// # Safety
//
// `query` is null or valid, with its arrays; `visit` is null or may be called with `context`.
int32_t tempter_query_list(const struct TempterQuery *query, TempterVisitor visit, void *context);

// Is there a path of exactly `steps` steps?
//
// Returns 1, 0 or an error. `TEMPTER_ERROR_GAVE_UP` means neither yes nor no.
//
// # Safety
//
// `question` is null or points to a case.
int32_t tempter_wide_has_path(const struct TempterWideCase *question);

// Writes a path into `moves`, as `tempter_find_path` does.
//
// Returns 1, 0 or an error.
//
// # Safety
//
// `question` is null or points to a case; `moves` is null or points to `capacity` bytes.
int32_t tempter_wide_find_path(const struct TempterWideCase *question,
                               char *moves,
                               size_t capacity);

// Writes the number of paths into `digits`, as a decimal string: it may not fit any integer type.
//
// Returns 0 or an error.
//
// # Safety
//
// `question` is null or points to a case; `digits` is null or points to `capacity` bytes.
int32_t tempter_wide_count_paths(const struct TempterWideCase *question,
                                 char *digits,
                                 size_t capacity);

// As `tempter_parse`, for up to 16 rows and columns. It sets both limits to 0.
//
// # Safety
//
// `text` is null or points to `length` bytes; `out` and `fault` are null or may be written.
int32_t tempter_wide_parse(const char *text,
                           size_t length,
                           uint32_t steps,
                           struct TempterWideCase *out,
                           struct TempterPosition *fault);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TEMPTER_H */
