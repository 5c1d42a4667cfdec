#pragma once

#include <cstddef>
#include <vector>

#include "notation/cell_counts.hpp"

namespace hopslide {

/// A stretch of rows that is a board, or is one but for a few slips.
struct Candidate {
  std::size_t first, end;
  CellCounts counts;
  bool isBesideWords = false;
  int breaks = 0;  ///< How much words and empty lines break it up.

  /// A whole board, and not so small that a title could spell it.
  [[nodiscard]] bool isCertain() const;
  /// Two for each cell that is right, less one for each that is not.
  [[nodiscard]] int score() const { return 3 * counts.correctCells() - counts.area(); }
};

/// The boards among some rows, in order: of all the ways to cut the rows, the one in which most cells are
/// right.
std::vector<Candidate> findCandidates(Rows rows);

/// The find that the others are measured by: the largest, if any is whole the largest of those. Null if there
/// is none.
const Candidate* referenceCandidate(const std::vector<Candidate>& candidates);

}  // namespace hopslide
