// SIMD (single instruction, multiple data) through GCC's vector extensions: an operator applied to
// a vector type acts on all of its lanes at once. With function multiversioning, a loop is compiled
// both for any x86-64 processor (SSE2) and for AVX2, and HAS_AVX2 selects one at run time.
#pragma once

#include <stdint.h>

// Without optimization, vectors are kept on the stack, which MinGW's gcc aligns to 16 bytes only.
#ifdef __OPTIMIZE__
constexpr int LANE_COUNT = 8;
#else
constexpr int LANE_COUNT = 4;
#endif

// aligned(4) because a row can start at any pixel; may_alias because other code reads uint32_t.
typedef uint32_t PixelVector __attribute__((vector_size(LANE_COUNT * 4), aligned(4), may_alias));
// The same bits as 16-bit lanes, each wide enough for the product of a channel and a weight.
// Masking with 0xFF selects blue and red; shifting right by 8 selects green and the top byte.
typedef uint16_t ChannelVector __attribute__((vector_size(LANE_COUNT * 4), aligned(4), may_alias));

// A vector whose lane i is vector[indices[i]].
#ifdef __clang__
#define SHUFFLE_LANES(vector, indices) __builtin_shufflevector(vector, indices)
#else
#define SHUFFLE_LANES(vector, indices) __builtin_shuffle(vector, indices)
#endif

// An inlined function is compiled for the instruction set of its caller.
#define ALWAYS_INLINE [[gnu::always_inline]] static inline

#if defined(__x86_64__) && defined(__OPTIMIZE__)
#define TARGET_AVX2 [[gnu::target("avx2")]]
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#else
#define TARGET_AVX2
#define HAS_AVX2 false
#endif
