#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/job.hpp"

namespace hopslide {

/// The search as it stands between two moves tried.
struct Moment {
  Counts counts;
  std::size_t waiting;
  std::vector<Waiting> head;       ///< Of the frontier.
  std::vector<std::string> texts;  ///< Of the head.
};

struct Attempt {
  Sighting next;
  Outcome outcome;
  std::string text;
};

/// A position that has been taken from the frontier.
struct Taken {
  Position position;
  Note note;
  std::string text;        ///< As a string,
  std::string number;      ///< and as an integer.
  std::vector<int> terms;  ///< What its estimate adds up from: see `Heuristic`.
};

/// One expansion, in enough detail to show it a move at a time.
struct Step {
  Taken current;
  int divisor;
  std::vector<Attempt> attempts;
  /// Before the first attempt, after each, and last as the next step finds it: by then the search may have
  /// dropped stale entries, raised its bound, changed sides or taken the goal.
  std::vector<Moment> moments;
  std::optional<Taken> goal;  ///< If it was taken.
};

/// Reaches a step of the lesson by running the search again: it is deterministic, so no history is kept.
class ReplayStep final : public SearchJob, Observer {
 public:
  /// Step n is the n-th expansion. Step 0 shows the start waiting.
  ReplayStep(Request request, std::uint32_t step);

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] Result<Step> result();

 private:
  void expanding(const Sighting& current) override;
  void tried(const Sighting& next, Outcome outcome) override;
  /// Without the first `taken` entries of the frontier.
  void recordMoment(std::size_t taken = 0);
  [[nodiscard]] Taken taken(const Waiting& waiting, const Heuristic& heuristic) const;

  std::uint32_t wanted_;
  Step step_{};
};

}  // namespace hopslide
