#pragma once

namespace hopslide {

/// Brings into the processor's cache whatever `read` reads for each item. Code that reads scattered parts of
/// a large table otherwise waits for one after another. WebAssembly has no prefetch instruction, but this
/// loop is so short that many reads are under way at once.
void prefetch(const auto& items, auto read) {
  unsigned sum = 0;
  for (const auto& item : items) sum += read(item);
  // The compiler would remove reads whose result is not used.
  [[maybe_unused]] const volatile unsigned used = sum;
}

}  // namespace hopslide
