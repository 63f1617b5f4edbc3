/* Runs `original` and `rewritten` on the same inputs, and prints the first difference, or "same". T is the element type.

   It tries every small trip count with each array against a page that faults, at either end; every small overlap of two
   arrays; and awkward values of `k`. Inputs on which the original faults are skipped. The rewritten function must also
   keep the callee-saved registers. With the argument 1, floating-point results may round differently. */
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef double Kernel(T *a, T *b, T *c, long n, T k);
Kernel original, watched;

/* `watched` calls `rewritten` with a mark in each callee-saved register, and traps unless all of them come back. */
__asm__(".pushsection .text\n.p2align 4\n.globl watched\n.type watched, %function\n"
#if defined __x86_64__
        "watched:\n"
        ".irp r, rbx, rbp, r12, r13, r14, r15\n push %\\r\n mov $-0x5ca1ab1e, %\\r\n.endr\n"
        "push %rax\n call rewritten\n pop %rax\n"
        ".irp r, r15, r14, r13, r12, rbp, rbx\n cmp $-0x5ca1ab1e, %\\r\n jne 1f\n pop %\\r\n.endr\n"
        "ret\n1: ud2\n"
#elif defined __aarch64__
        "watched:\n mov x9, #-0x5ca1\n str x30, [sp, #-16]!\n"
        ".irp r, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29\n str x\\r, [sp, #-16]!\n mov x\\r, x9\n.endr\n"
        ".irp r, 8, 9, 10, 11, 12, 13, 14, 15\n str d\\r, [sp, #-16]!\n fmov d\\r, x9\n.endr\n"
        "bl rewritten\n mov x9, #-0x5ca1\n"
        ".irp r, 15, 14, 13, 12, 11, 10, 9, 8\n fmov x10, d\\r\n cmp x10, x9\n b.ne 1f\n ldr d\\r, [sp], #16\n.endr\n"
        ".irp r, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19\n cmp x\\r, x9\n b.ne 1f\n ldr x\\r, [sp], #16\n.endr\n"
        "ldr x30, [sp], #16\n ret\n1: udf #0\n"
#else
        /* An integer `k` is on the stack, so it is pushed again. */
        "watched:\n push {r4-r12, lr}\n vpush {d8-d15}\n ldrd r4, r5, [sp, #104]\n push {r4, r5}\n"
        ".irp r, 4, 5, 6, 7, 8, 9, 10, 11\n mvn r\\r, #0x5c\n.endr\n"
        ".irp r, 8, 9, 10, 11, 12, 13, 14, 15\n vmov d\\r, r4, r4\n.endr\n"
        "bl rewritten\n add sp, sp, #8\n"
        ".irp r, 4, 5, 6, 7, 8, 9, 10, 11\n cmn r\\r, #0x5d\n bne 1f\n.endr\n"
        ".irp r, 8, 9, 10, 11, 12, 13, 14, 15\n vmov r0, r1, d\\r\n cmp r0, r4\n bne 1f\n cmp r1, r4\n bne 1f\n.endr\n"
        "vpop {d8-d15}\n pop {r4-r12, pc}\n1: udf #0\n"
#endif
        ".popsection\n");

enum { ARRAYS = 3, LEAST_LENGTH = 1024, SMALL_TRIPS = 70, SMALL_OVERLAP = 18, LEAST_COMPARED = 1500 };
static const long long_trips[] = {127, 128, 129, 130, 257, 300};
static const long overlap_trips[] = {2, 9, 17, 40, 70, 140, 300};
static const long far_overlaps[] = {31, 32, 33, 63, 64, 65, 127, 128};
static const long long values[] = {3, 1, 2, -1, -7, 7, 0, 641, 1 << 30, 0x7fffffff, -0x7fffffff - 1, 0x80000001, 1ull << 63};
#define COUNT(array) (sizeof array / sizeof *array)
#define IS_FLOAT ((T)0.5 != 0)

/* Each array has `length` elements, between two pages that fault. */
static T *arrays[ARRAYS], *fillings[2], *expected;
static long length, compared;
static int may_round;
static sigjmp_buf stopped;

static void stop(int signal) { siglongjmp(stopped, signal); }

/* Returns the signal that ended the kernel, or 0. */
static int run(Kernel *kernel, int filling, T *a, T *b, T *c, long n, T k, double *result) {
    for (int array = 0; array < ARRAYS; array++)
        memcpy(arrays[array], fillings[filling] + array * length, length * sizeof(T));
    int signal = sigsetjmp(stopped, 0);
    if (!signal)
        *result = kernel(a, b, c, n, k);
    return signal;
}

static int is_near(double a, double b) {
    double scale = __builtin_fabs(a) > 1 ? __builtin_fabs(a) : 1;
    return IS_FLOAT && may_round && a - a == 0 && __builtin_fabs(a - b) <= scale * (sizeof(T) == 4 ? 1e-4 : 1e-12);
}

#define DIFFER(a, b) ((a) != (b) && ((a) == (a) || (b) == (b)) && !is_near(a, b))

static int memory_differs(void) {
    for (int array = 0; array < ARRAYS; array++)
        if (memcmp(arrays[array], expected + array * length, length * sizeof(T)))
            for (long i = 0; i < length; i++)
                if (DIFFER(arrays[array][i], expected[array * length + i]))
                    return 1;
    return 0;
}

static void compare(const char *layout, long distance, int filling, T *a, T *b, T *c, long n, T k) {
    double old, new;
    if (run(original, filling, a, b, c, n, k, &old))
        return;
    for (int array = 0; array < ARRAYS; array++)
        memcpy(expected + array * length, arrays[array], length * sizeof(T));
    int signal = run(watched, filling, a, b, c, n, k, &new);
    const char *fault = signal == SIGILL ? "a callee-saved register changes"
                        : signal         ? strsignal(signal)
                        : DIFFER(old, new) ? "the result differs"
                        : memory_differs() ? "memory differs"
                                           : 0;
    if (fault) {
        printf("%s for n = %ld, k = %.0f, %s %ld, filling %d", fault, n, (double)k, layout, distance, filling);
        exit(0);
    }
    compared++;
}

static void against_the_pages(long n) {
    /* A loop that skips its first or last element must not touch it either. */
    long end = length - (n < 0 ? 0 : n), starts[] = {0, -1, end, end + 1};
    for (int place = 0; place < 4; place++)
        for (unsigned value = 0; value < (place % 2 ? 1 : IS_FLOAT ? 6 : COUNT(values)); value++)
            for (int filling = 0; filling < 2; filling++) {
                long at = starts[place];
                compare("arrays from element", at, filling, arrays[0] + at, arrays[1] + at, arrays[2] + at, n, values[value]);
            }
}

static void overlapping(long n, long distance) {
    T *shared = arrays[0] + length / 3, *moved = shared + distance, *apart = arrays[1] + 8;
    compare("b at a +", distance, 0, shared, moved, apart, n, 3);
    compare("c at a +", distance, 0, shared, apart, moved, n, 3);
    compare("c at b +", distance, 0, apart, shared, moved, n, 3);
}

/* Small whole numbers have sums that are exact in any order. The second filling adds NaNs, or integers of any size. */
static void fill(void) {
    unsigned long long state = 1;
    for (long i = 0; i < ARRAYS * length; i++) {
        state = state * 6364136223846793005ull + 1442695040888963407ull;
        fillings[0][i] = fillings[1][i] = (int)((state >> 33) % 23) - 9;
        if (IS_FLOAT && i % 29 == 11)
            fillings[1][i] = (T)strtod("nan", 0);
        if (!IS_FLOAT)
            fillings[1][i] = i % 5 ? state ^ state >> 29 : values[i / 5 % COUNT(values)];
    }
}

int main(int count, char **arguments) {
    may_round = atoi(arguments[count - 1]);
    long page = sysconf(_SC_PAGESIZE), bytes = (LEAST_LENGTH * sizeof(T) + page - 1) / page * page;
    char *pages = mmap(0, page + ARRAYS * (bytes + page), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (int array = 0; array < ARRAYS; array++) {
        arrays[array] = (T *)(pages + page + array * (bytes + page));
        if (pages == MAP_FAILED || mprotect(arrays[array], bytes, PROT_READ | PROT_WRITE))
            return 1;
    }
    length = bytes / sizeof(T);
    fillings[0] = malloc(ARRAYS * bytes), fillings[1] = malloc(ARRAYS * bytes), expected = malloc(ARRAYS * bytes);
    fill();
    struct sigaction action = {.sa_handler = stop, .sa_flags = SA_NODEFER};
    sigaction(SIGSEGV, &action, 0), sigaction(SIGBUS, &action, 0), sigaction(SIGFPE, &action, 0), sigaction(SIGILL, &action, 0);
    alarm(120);

    for (long n = -1; n <= SMALL_TRIPS; n++)
        against_the_pages(n);
    for (unsigned i = 0; i < COUNT(long_trips); i++)
        against_the_pages(long_trips[i]);
    for (unsigned i = 0; i < COUNT(overlap_trips); i++)
        for (long n = overlap_trips[i], sign = -1; sign <= 1; sign += 2) {
            for (long distance = 0; distance <= SMALL_OVERLAP; distance++)
                overlapping(n, sign * distance);
            for (unsigned far = 0; far < COUNT(far_overlaps); far++)
                overlapping(n, sign * far_overlaps[far]);
            for (long distance = n - 2; distance <= n + 1; distance++)
                overlapping(n, sign * distance);
        }
    printf(compared < LEAST_COMPARED ? "the original faults too often" : "same");
}
