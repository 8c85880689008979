/* The two hidden layers of a network, in whole numbers.
 *
 * Each is written twice: in plain C, and for AVX2, which is chosen at run time. Sums of whole
 * numbers do not depend on their order, so both give the same results to the last bit.
 */

#include <stdint.h>

#define ALSOS_NARROW 64
#define ALSOS_FIRST_ONE 512   /* a weight of 1 in the first layer, whose weights stay below 4 */
#define ALSOS_SECOND_ONE 4096 /* and in the second */
#define ALSOS_AMOUNT_ONE 4096 /* an input of 1 */
#define ALSOS_LEAK 0.0625f    /* of the narrow layer, below zero */
#define ALSOS_UNIT (1.0f / ALSOS_FIRST_ONE / ALSOS_SECOND_ONE)

typedef struct {
    const int16_t *weights; /* [input][width] */
    int width;
    const uint16_t *flags, *rows; /* the inputs that are 1, and those that have an amount */
    const int16_t *amounts;
    int flag_count, row_count;
} alsos_sum;

static void alsos_first_plain(int16_t *out, const int16_t *base, const alsos_sum *sum) {
    int part, i, j;
    for (part = 0; part < sum->width; part += 64) {
        int16_t sums[64];
        for (j = 0; j < 64; j++) sums[j] = base[part + j];
        for (i = 0; i < sum->flag_count; i++) {
            const int16_t *row = sum->weights + sum->flags[i] * sum->width + part;
            for (j = 0; j < 64; j++) sums[j] = (int16_t)(sums[j] + row[j]);
        }
        for (i = 0; i < sum->row_count; i++) {
            const int16_t *row = sum->weights + sum->rows[i] * sum->width + part;
            const int16_t amount = sum->amounts[i];
            for (j = 0; j < 64; j++)
                sums[j] = (int16_t)(sums[j] + (((int16_t)(row[j] * 16) * amount) >> 16));
        }
        for (j = 0; j < 64; j++) out[part + j] = sums[j];
    }
}

/* Rectifies `wide` in place. `pairs` are the weights of two wide units at a time: [pair][64][2]. */
static void alsos_second_plain(
        float *narrow, int16_t *wide, int width, const int16_t *pairs, const float *bias) {
    uint32_t sums[ALSOS_NARROW] = {0};
    int i, j;
    for (i = 0; i < width; i++) wide[i] = wide[i] > 0 ? wide[i] : 0;
    for (i = 0; i < width; i += 2) {
        const int16_t one = wide[i], other = wide[i + 1], *row = pairs + i * ALSOS_NARROW;
        if (one | other)
            for (j = 0; j < ALSOS_NARROW; j++)
                sums[j] += (uint32_t)(one * row[2 * j]) + (uint32_t)(other * row[2 * j + 1]);
    }
    for (j = 0; j < ALSOS_NARROW; j++) {
        const float value = (float)(int32_t)sums[j] * ALSOS_UNIT + bias[j];
        narrow[j] = value > 0 ? value : value * ALSOS_LEAK;
    }
}

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>
#include <string.h>

/* These must fit the registers: MinGW does not align its stack for a spilled AVX one. */
#define ALSOS_AVX2 __attribute__((target("avx2")))
#define ALSOS_ALL(j, count) _Pragma("GCC unroll 16") for (j = 0; j < (count); j++)
#define ALSOS_LOAD(from, j) _mm256_loadu_si256((const __m256i *)(from) + (j))

static inline __attribute__((always_inline)) ALSOS_AVX2 void alsos_first_vectors(
        int16_t *out, const int16_t *base, const alsos_sum *sum, const int vectors) {
    __m256i sums[12];
    int i, j;
    ALSOS_ALL(j, vectors) sums[j] = ALSOS_LOAD(base, j);
    for (i = 0; i < sum->flag_count; i++) {
        const int16_t *row = sum->weights + sum->flags[i] * 16 * vectors;
        ALSOS_ALL(j, vectors) sums[j] = _mm256_add_epi16(sums[j], ALSOS_LOAD(row, j));
    }
    for (i = 0; i < sum->row_count; i++) {
        const int16_t *row = sum->weights + sum->rows[i] * 16 * vectors;
        const __m256i amount = _mm256_set1_epi16(sum->amounts[i]);
        ALSOS_ALL(j, vectors) sums[j] = _mm256_add_epi16(
            sums[j], _mm256_mulhi_epi16(_mm256_slli_epi16(ALSOS_LOAD(row, j), 4), amount));
    }
    ALSOS_ALL(j, vectors) _mm256_storeu_si256((__m256i *)out + j, sums[j]);
}

static ALSOS_AVX2 void alsos_first_avx2(int16_t *out, const int16_t *base, const alsos_sum *sum) {
    if (sum->width == 128) alsos_first_vectors(out, base, sum, 8);
    else if (sum->width == 192) alsos_first_vectors(out, base, sum, 12);
    else alsos_first_plain(out, base, sum);
}

static ALSOS_AVX2 void alsos_second_avx2(
        float *narrow, int16_t *wide, int width, const int16_t *pairs, const float *bias) {
    const __m256i zero = _mm256_setzero_si256();
    __m256i sums[8];
    int start, j;
    ALSOS_ALL(j, 8) sums[j] = zero;
    for (start = 0; start < width; start += 128) {
        uint64_t firing = 0; /* a bit for each pair */
        for (j = 0; j < 8 && start + 16 * j < width; j++) {
            const __m256i units = _mm256_max_epi16(ALSOS_LOAD(wide + start, j), zero);
            const __m256 fires = _mm256_castsi256_ps(_mm256_cmpgt_epi32(units, zero));
            _mm256_storeu_si256((__m256i *)(wide + start) + j, units);
            firing |= (uint64_t)_mm256_movemask_ps(fires) << 8 * j;
        }
        for (; firing; firing &= firing - 1) {
            const int i = start + 2 * __builtin_ctzll(firing);
            int32_t pair;
            memcpy(&pair, wide + i, sizeof(pair));
            ALSOS_ALL(j, 8) sums[j] = _mm256_add_epi32(sums[j], _mm256_madd_epi16(
                _mm256_set1_epi32(pair), ALSOS_LOAD(pairs + i * ALSOS_NARROW, j)));
        }
    }
    ALSOS_ALL(j, 8) {
        const __m256 value = _mm256_add_ps(
            _mm256_mul_ps(_mm256_cvtepi32_ps(sums[j]), _mm256_set1_ps(ALSOS_UNIT)),
            _mm256_loadu_ps(bias + 8 * j));
        _mm256_storeu_ps(
            narrow + 8 * j, _mm256_max_ps(value, _mm256_mul_ps(value, _mm256_set1_ps(ALSOS_LEAK))));
    }
}

static int alsos_has_avx2(void) {
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") != 0;
}
#else
#define alsos_first_avx2 alsos_first_plain
#define alsos_second_avx2 alsos_second_plain
static int alsos_has_avx2(void) { return 0; }
#endif
