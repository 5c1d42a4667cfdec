#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/job.hpp"

namespace hopslide {

/// The search as it stands between two moves tried.
struct SearchSnapshot {
  SearchCounts counts;
  std::size_t frontierSize;
  std::vector<FrontierEntry> front;  ///< Of the frontier.
  std::vector<std::string> texts;    ///< Of the head.
};

struct Successor {
  ObservedNode next;
  MoveOutcome outcome;
  std::string text;
};

/// A position that has been taken from the frontier.
struct ExpandedNode {
  Position position;
  NodeInfo info;
  std::string text;        ///< As a string,
  std::string number;      ///< and as an integer.
  std::vector<int> terms;  ///< What its estimate adds up from: see `Heuristic`.
};

/// One expansion, in enough detail to show it a move at a time.
struct LessonStep {
  ExpandedNode current;
  int divisor;
  std::vector<Successor> successors;
  /// Before the first attempt, after each, and last as the next step finds it: by then the search may have
  /// dropped stale entries, raised its bound, changed sides or taken the goal.
  std::vector<SearchSnapshot> snapshots;
  std::optional<ExpandedNode> goal;  ///< If it was taken.
};

/// Reaches a step of the lesson by running the search again: it is deterministic, so no history is kept.
class ReplayStep final : public SearchJob, SearchObserver {
 public:
  /// Step n is the n-th expansion. Step 0 shows the start waiting.
  ReplayStep(Request request, std::uint32_t step);

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] Result<LessonStep> result();

 private:
  void onExpand(const ObservedNode& current) override;
  void onGenerate(const ObservedNode& next, MoveOutcome outcome) override;
  /// Without the first `taken` entries of the frontier.
  void recordSnapshot(std::size_t skipped = 0);
  [[nodiscard]] ExpandedNode describeExpanded(const FrontierEntry& entry, const Heuristic& heuristic) const;

  std::uint32_t stepNumber_;
  LessonStep step_{};
};

}  // namespace hopslide
