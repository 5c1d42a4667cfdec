#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "puzzle/error.hpp"
#include "puzzle/puzzle.hpp"

namespace hopslide {

/// The user is asked to run the program at most this many times.
inline constexpr int kMaxRuns = 8;

/// What a student's program did with an input.
struct Run {
  enum class Ending : std::uint8_t { Printed, Crashed, TimedOut };

  std::string input;
  std::string output;
  Ending ending = Ending::Printed;
};

/// The smallest input on which the program failed.
struct Counterexample {
  int run;
  Puzzle puzzle;
  int moves;
  /// A shortest path or, if `isIllegal`, the even shorter path that the program's wrong table allows.
  Route route;
  bool isIllegal = false;
  /// The number, from 1, of the first move of the route that is in only one of the correct and wrong
  /// tables. It is 0 if there is none.
  int firstDifferingMove = 0;
};

struct Diagnosis {
  bool isRight = true;
  /// The input to try next. It is empty when there is nothing more to learn.
  std::optional<std::string_view> next;
  /// Once `next` is empty, the most specific mistake that explains every run.
  std::optional<std::string_view> mistake;
  std::optional<Counterexample> counterexample;
  /// The first run whose output is not a number, which the user may have mistyped.
  std::optional<int> nonNumericRun;
};

/// `problem` is "tiles" or "frogs".
Result<Diagnosis> diagnose(std::string_view problem, std::span<const Run> runs);

}  // namespace hopslide
