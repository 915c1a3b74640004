/* Accepts exactly the statement's input, with the status 42. */

#include <stdio.h>
#include <stdlib.h>

enum { VALID = 42, INVALID = 43, MOST_CASES = 250 };

static int line = 1;

static void require(int holds, const char *expected) {
    if (holds) return;
    fprintf(stderr, "line %d: expected %s\n", line, expected);
    exit(INVALID);
}

/* A number of one or two digits with no leading zero, and then `end`. */
static int number(int end) {
    int value = getchar() - '0', next = getchar();
    require(value >= 0 && value <= 9, "a number");
    if (value > 0 && next >= '0' && next <= '9') value = 10 * value + next - '0', next = getchar();
    require(next == end, "three numbers below 50, with single spaces and a line feed");
    return value;
}

int main(void) {
    for (int cases = 0;; cases++) {
        int rows = number(' '), columns = number(' '), steps = number('\n'), starts = 0, doors = 0;
        if (rows + columns + steps == 0) {
            require(cases > 0, "a case");
            require(getchar() == EOF, "nothing after `0 0 0`");
            return VALID;
        }
        require(cases < MOST_CASES, "at most 250 cases");
        require(rows > 1 && rows < 7 && columns > 1 && columns < 7, "2 to 6 rows and columns");
        require(steps > 0 && steps < 50, "1 to 49 steps");
        for (int row = 0; row < rows; row++) {
            line++;
            for (int column = 0; column < columns; column++) {
                int symbol = getchar();
                require(symbol == '.' || symbol == 'X' || symbol == 'S' || symbol == 'D', "`.`, `X`, `S` or `D`");
                starts += symbol == 'S', doors += symbol == 'D';
            }
            require(getchar() == '\n', "a line feed");
        }
        require(starts == 1 && doors == 1, "one `S` and one `D` in the maze");
        line++;
    }
}
