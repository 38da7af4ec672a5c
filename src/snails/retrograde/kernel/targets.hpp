// The instruction sets that the kernel is compiled for. It must come before Highway's headers.
#pragma once

// The build already asks for SSE4, and a line needs vectors whose length is known.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
