#pragma once

/// Marks a function that runs a few times a search, so that it is compiled for size.
#ifdef __clang__
#define HOPSLIDE_COLD [[clang::minsize]]
#else
#define HOPSLIDE_COLD
#endif
