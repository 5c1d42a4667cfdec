#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "solver/solve.hpp"
#include "wasm/to_js.hpp"

namespace hopslide {

/// Solves, and then writes the path as text. That is sliced too: a path from DFS can have millions of
/// positions.
class Answering final : public Job {
 public:
  explicit Answering(const Request& request);

  bool advance(std::uint64_t budget) override;
  [[nodiscard]] SearchProgress progress() const override { return job_->progress(); }
  /// Before the end, only of a job whose progress has `moves`.
  [[nodiscard]] val result() const;

 private:
  struct Answer {
    Result<Solution> solution;
    val path = val::array();
    Position position;
    std::size_t step = 0;

    /// Writes up to that many more positions. True when none is left.
    bool write(std::uint64_t count);
    [[nodiscard]] val converted() const;
  };

  std::shared_ptr<Job> job_;
  std::function<Result<Solution>()> solution_;
  std::optional<Answer> answer_;
};

}  // namespace hopslide
