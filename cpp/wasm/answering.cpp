#include "wasm/answering.hpp"

#include "anytime/anytime.hpp"

namespace hopslide {

Answering::Answering(const Request& request) {
  const auto begin = [this](const auto& job) {
    job_ = job;
    solution_ = [job] { return job->result(); };
  };
  if (isAnytime(request.options)) {
    begin(std::make_shared<Anytime>(request));
  } else {
    begin(std::make_shared<Solve>(request));
  }
}

bool Answering::advance(std::uint64_t budget) {
  if (!answer_ && job_->advance(budget)) answer_ = Answer{solution_()};
  return answer_ && answer_->write(budget);
}

val Answering::result() const {
  if (answer_) return answer_->converted();
  Answer soFar{solution_()};
  soFar.write(UINT64_MAX);
  return soFar.converted();
}

bool Answering::Answer::write(std::uint64_t count) {
  if (!solution) return true;
  const Puzzle& puzzle = solution->puzzle;
  const Route& route = solution->route;
  if (step == 0) position = puzzle.start;
  for (; count > 0 && step < route.size(); --count) {
    position = moved(std::move(position), route[step++]);
    path.call<void>("push", toJs(hopslide::write(puzzle.notation, position)));
  }
  return step == route.size();
}

val Answering::Answer::converted() const {
  const val outcome = toJs(solution);
  if (solution) outcome["value"].set("path", path);
  return outcome;
}

}  // namespace hopslide
