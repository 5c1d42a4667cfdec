#pragma once

#include <string>
#include <vector>

#include "solver/job.hpp"

namespace hopslide {

/// The search as it stands between two moves tried.
struct Moment {
  Counts counts;
  std::size_t waiting;
  std::vector<Waiting> head;  ///< Of the frontier.
};

struct Attempt {
  Sighting next;
  Outcome outcome;
};

/// One expansion, in enough detail to show it a move at a time.
struct Step {
  Position current;
  Note note;
  std::string text;    ///< `current` as a string,
  std::string number;  ///< and as an integer.
  std::vector<Attempt> attempts;
  std::vector<Moment> moments;  ///< Before the first attempt, and after each.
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
  void recordMoment();

  std::uint32_t wanted_;
  Step step_{};
};

}  // namespace hopslide
