#pragma once

#include <cstddef>
#include <vector>

#include "notation/cell_counts.hpp"

namespace hopslide {

/// A range of rows that is a board, or would be one apart from a few typos. Compare `RawBoard`, which is
/// made from it.
struct Candidate {
  std::size_t first, end;
  CellCounts counts;
  bool isBesideWords = false;
  int breaks = 0;  ///< How many times words or empty lines interrupt it.

  /// Whether it is a valid board, and too large to be part of a title by chance.
  [[nodiscard]] bool isCertain() const;
  /// Scores two for each correct cell, minus one for each other cell.
  [[nodiscard]] int score() const { return 3 * counts.correctCells() - counts.area(); }
};

/// Returns the boards among the rows, in order. Of all the ways to divide the rows, it takes the one with
/// the most correct cells.
std::vector<Candidate> findCandidates(Rows rows);

/// Returns the candidate that the others are compared with: the largest valid board or, if none is valid,
/// the largest candidate. It is null if there are no candidates.
const Candidate* referenceCandidate(const std::vector<Candidate>& candidates);

}  // namespace hopslide
