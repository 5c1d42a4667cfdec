#pragma once

#include <cstdint>

namespace hopslide {

/// Spreads the bits of `value` over the whole word, one to one (the SplitMix64 finaliser).
constexpr std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

/// The SplitMix64 generator. The standard library's distributions differ between implementations, and a
/// seed must give the same numbers everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint32_t below(std::uint64_t count) {
    state_ += 0x9e3779b97f4a7c15;
    return static_cast<std::uint32_t>(mix(state_) % count);
  }

 private:
  std::uint64_t state_;
};

}  // namespace hopslide
