#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/board.hpp"

namespace hopslide {

/// The gap's directions, as steps down and right.
inline constexpr std::array<std::array<int, 2>, 4> kDirections{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// An automaton that forbids a sequence of moves when a shorter sequence, or an alphabetically earlier one
/// as long, has the same effect. IDA* remembers no positions, and this spares it most duplicates. The
/// earliest of the shortest paths contains no such sequence, so a shortest path always survives.
class MoveFilter {
 public:
  using State = std::uint16_t;
  static constexpr State kInitial = 0;

  struct Row {
    std::uint16_t allowed;       ///< A bit for each allowed direction.
    std::array<State, 4> after;  ///< The state that each direction leads to.
  };

  /// Sequences are examined shortest first, until there are `maxSequences`.
  MoveFilter(const Shape& shape, std::size_t maxSequences);
  /// Returns how many sequences to examine if construction may use `bytes` of temporary memory.
  static std::size_t maxSequencesFor(std::uint64_t bytes);

  /// Indexed by state.
  [[nodiscard]] const Row* rows() const { return rows_.data(); }

 private:
  std::vector<Row> rows_;
};

}  // namespace hopslide
