#include "puzzle/ranked_colours.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace hopslide {
namespace {

/// Gosper's hack. Zero has no successor, so it returns a value beyond the end of every table.
std::uint32_t nextWithAsManyBits(std::uint32_t word) {
  if (word == 0) return UINT32_MAX;
  const std::uint32_t carried = word + (word & (0 - word));
  return carried | ((word ^ carried) >> 2 >> std::countr_zero(word));
}

}  // namespace

RankedColours::RankedColours(const Position& row)
    : lowKey_(std::min(kLowWords, 1U << (row.size() - 1))),
      highKey_((1U << (row.size() - 1)) / lowKey_.size()) {
  // Each colour word takes one key for each cell that the gap can be in.
  const int blacks = std::popcount(encode(row).blacks), highBits = std::countr_zero(highKey_.size());
  std::array<std::uint32_t, kMaxCells> keysWithBlacks{};
  for (int lowBlacks = std::max(0, blacks - highBits); lowBlacks <= blacks; ++lowBlacks) {
    std::uint32_t keys = 0;
    for (std::uint32_t low = (1U << lowBlacks) - 1; low < lowKey_.size(); low = nextWithAsManyBits(low)) {
      lowKey_[low] = keys;
      keys += row.size();
    }
    keysWithBlacks[lowBlacks] = keys;
  }
  for (std::uint32_t high = 0; high < highKey_.size(); ++high) {
    highKey_[high] = static_cast<std::uint32_t>(size_);
    if (std::popcount(high) <= blacks) size_ += keysWithBlacks[blacks - std::popcount(high)];
  }
}

std::uint64_t RankedColours::sizeFor(const Position& row) {
  const int blacks = std::popcount(encode(row).blacks);
  std::uint64_t colourWords = 1;
  for (int placed = 1; placed <= blacks; ++placed) colourWords = colourWords * (row.size() - placed) / placed;
  return colourWords * row.size();
}

RankedColours::State RankedColours::encode(const Position& row) {
  State state{.gap = gapOf(row)};
  for (std::size_t cell = 0; cell < row.size(); ++cell)
    state.blacks |= std::uint32_t{row[cell] == kBlack} << cell;
  return state;
}

}  // namespace hopslide
