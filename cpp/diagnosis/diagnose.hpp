#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

inline constexpr int kMaxRuns = 8;

/// What a student's program did with an input.
struct Run {
  enum class Ending : std::uint8_t { Printed, Crash, Time };

  std::string input;
  std::string output;
  Ending ending = Ending::Printed;
};

/// The smallest input that the program failed.
struct Counterexample {
  int run;
  Puzzle puzzle;
  int moves;
  /// A shortest path; or, if `isIllegal`, the shorter one that the program's wrong table allows.
  Route route;
  bool isIllegal = false;
  /// The first move of it, from 1, that only one of the two tables has. 0 if there is none.
  int firstDifferingMove = 0;
};

struct Diagnosis {
  bool isRight = true;
  std::optional<std::string_view> next;     ///< The input to try now, while there is more to learn.
  std::optional<std::string_view> mistake;  ///< After that, the most specific that explains every run.
  std::optional<Counterexample> counterexample;
  std::optional<int> nonNumericRun;  ///< The first whose output is text, and may be a slip in typing it.
};

/// `problem` is "tiles" or "frogs".
Result<Diagnosis> diagnose(std::string_view problem, std::span<const Run> runs);

}  // namespace hopslide
