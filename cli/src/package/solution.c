/* Depth-first search with the three classic rules: parity, distance and the count of cells. */

#include <stdio.h>
#include <stdlib.h>

static char maze[8][8];
static int rows, columns, door_row, door_column;

static int search(int row, int column, int left) {
    if (row < 0 || row >= rows || column < 0 || column >= columns || maze[row][column] == 'X') return 0;
    if (row == door_row && column == door_column) return left == 0;
    if (abs(row - door_row) + abs(column - door_column) > left) return 0;
    maze[row][column] = 'X';
    int found = search(row - 1, column, left - 1) || search(row + 1, column, left - 1) ||
                search(row, column - 1, left - 1) || search(row, column + 1, left - 1);
    maze[row][column] = '.';
    return found;
}

int main(void) {
    int steps;
    while (scanf("%d %d %d", &rows, &columns, &steps) == 3 && rows > 0) {
        int start_row = 0, start_column = 0, cells = 0;
        for (int row = 0; row < rows; row++) {
            if (scanf("%7s", maze[row]) != 1) return 1;
            for (int column = 0; column < columns; column++) {
                if (maze[row][column] != 'X') cells++;
                if (maze[row][column] == 'S') start_row = row, start_column = column;
                if (maze[row][column] == 'D') door_row = row, door_column = column;
            }
        }
        int start_colour = (start_row + start_column) % 2, door_colour = (door_row + door_column) % 2;
        int is_possible = (start_colour + door_colour + steps) % 2 == 0 && steps < cells;
        puts(is_possible && search(start_row, start_column, steps) ? "YES" : "NO");
    }
    return 0;
}
