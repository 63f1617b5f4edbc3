/* Sums whose callers need more of the registers than the C convention promises. CASE chooses one. */
#include <immintrin.h>
#include <stdio.h>

#define SUM(type) type sum = 0; for (long i = 0; i < n; i++) sum += a[i]
long longs[45];
double doubles[45];
volatile long count = 45, five = 5;

#if CASE == 1
/* A vector passes through, in lanes that `vzeroupper` would clear. */
__attribute__((noipa)) __m256d kernel(__m256d v, const long *a, long n) { SUM(long); return _mm256_mul_pd(v, _mm256_set1_pd(sum)); }
static double result(void) { return kernel(_mm256_set_pd(4, 3, 2, 1), longs, count)[3]; }
#elif CASE == 2 || CASE == 3
/* gcc's -fipa-ra keeps values in the scratch registers that the callee leaves alone, also across a tail call. */
__attribute__((noinline)) static double kernel(const double *a, long n) { SUM(double); return sum; }
__attribute__((noinline)) static double onwards(const double *a, long n) { return kernel(a + 1, n - 1); }
#define EACH(f) f(0) f(1) f(2) f(3) f(4) f(5) f(6) f(7) f(8) f(9) f(10)
#define LOAD(i) double d##i = five + i;
#define USE(i) sum = sum * d##i + 1;
static double result(void) {
    EACH(LOAD)
    long p = five, q = five, r = five, s = five;
    double sum = (CASE == 2 ? kernel : onwards)(doubles, count);
    EACH(USE)
    return sum * ((long)five * p ^ q * r + s);
}
#elif CASE == 4
/* Windows' convention preserves xmm6 to xmm15, and nothing in the assembly says so. The call is indirect. */
__attribute__((noipa, ms_abi)) double kernel(const double *a, long n) { SUM(double); return sum; }
static __typeof__(kernel) *volatile pointer = kernel;
static double result(void) {
    register double kept __asm__("xmm15") = five;
    __asm__ volatile("" : "+x"(kept));
    double sum = pointer(doubles, count);
    __asm__ volatile("" : "+x"(kept));
    return sum * kept;
}
#endif

int main(void) {
#define SET(i) longs[i] = doubles[i] = five + i;
    SET(0) SET(1) SET(2) SET(3) SET(10) SET(43) SET(44)
    printf("%.17g\n", result());
}
