/* Runs `original` and `rewritten` for every small trip count, on arrays that lie apart, that overlap, and that end at
   a page which faults, with awkward values of `k`. Prints the first difference, or "same". T is the element type. */
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef double Kernel(T *a, T *b, T *c, long n, T k);
Kernel original, rewritten;

enum { LENGTH = 512, MOST_TRIPS = 70, AT_THE_END = -1 };
static const int layouts[][3] = {{8, 150, 300}, {9, 8, 300}, {8, 9, 300}, {8, 150, 11}, {8, 8, 8}, {AT_THE_END, 8, 150}};
static const int values[] = {3, 1, -7, 1 << 30};
static T *memory, expected[LENGTH];

static double run(Kernel *kernel, const int *at, long n, T k) {
    for (int i = 0; i < LENGTH; i++)
        memory[i] = i * 7919 % 23 - 9;
    return kernel(memory + (at[0] == AT_THE_END ? LENGTH - (n < 0 ? 0 : n) : at[0]), memory + at[1], memory + at[2], n, k);
}

/* The arrays hold small whole numbers, whose sums are exact in any order. */
static int differ(double a, double b) { return a != b && (a == a || b == b); }

int main(void) {
    long page = sysconf(_SC_PAGESIZE), size = (sizeof expected + page - 1) / page * page;
    char *pages = mmap(0, size + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages + size, page, PROT_NONE))
        return 1;
    memory = (T *)(pages + size) - LENGTH;
    alarm(60);
    for (int layout = 0; layout < 6; layout++)
        for (int value = 0; value < 4; value++)
            for (long n = -1; n <= MOST_TRIPS; n++) {
                double result = run(original, layouts[layout], n, values[value]);
                memcpy(expected, memory, sizeof expected);
                if (differ(result, run(rewritten, layouts[layout], n, values[value])) || memcmp(expected, memory, sizeof expected))
                    return printf("differs for n = %ld, k = %d in layout %d", n, values[value], layout), 0;
            }
    printf("same");
}
