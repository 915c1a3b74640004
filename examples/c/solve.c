/* Reads judge input and prints YES or NO for each case. With --details it adds a path, the number
 * of paths and the lengths that work. Valid as C99 and as C++. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tempter.h"

enum { BATCH = 4096 };

static int32_t checked(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "tempter %s: %s\n", tempter_version(), tempter_error_text(result));
        exit(2);
    }
    return result;
}

/* Returns 1 for a case, 0 at the end of the input, or an error code. */
static int32_t read_case(TempterCase *out) {
    unsigned rows, columns, steps;
    char text[128] = "", row[10];
    if (scanf("%u %u %u", &rows, &columns, &steps) != 3 || rows == 0) return 0;
    if (rows > 8) return TEMPTER_ERROR_SHAPE;
    for (; rows > 0; rows--) {
        if (scanf("%9s", row) != 1 || strlen(row) != columns) return TEMPTER_ERROR_SHAPE;
        strcat(strcat(text, row), "\n");
    }
    int32_t result = tempter_parse(text, strlen(text), steps, out, NULL);
    return result < 0 ? result : 1;
}

static void print_details(TempterCase c) {
    char moves[TEMPTER_PATH_CAPACITY];
    uint64_t count, lengths;
    int32_t found = checked(tempter_find_path(c.open, c.start, c.door, c.steps, moves, sizeof moves));
    checked(tempter_count_paths(c.open, c.start, c.door, c.steps, &count));
    checked(tempter_lengths(c.open, c.start, c.door, &lengths));
    printf(" %s %" PRIu64, found ? moves : "-", count);
    for (int steps = 0; steps < 64; steps++) {
        if (lengths >> steps & 1) printf(" %d", steps);
    }
    if (lengths == 0) printf(" -");
}

int main(int argc, char **argv) {
    static TempterCase cases[BATCH];
    static int8_t answers[BATCH];
    int details = argc > 1 && strcmp(argv[1], "--details") == 0;
    int32_t more = 1;
    while (more > 0) {
        size_t count = 0;
        while (count < BATCH && (more = read_case(&cases[count])) > 0) count++;
        checked(tempter_has_paths(cases, count, answers));
        for (size_t i = 0; i < count; i++) {
            printf("%s", answers[i] ? "YES" : "NO");
            if (details) print_details(cases[i]);
            printf("\n");
        }
    }
    return checked(more);
}
