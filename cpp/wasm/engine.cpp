// All that JavaScript can call. Every function returns a Task, whether its work is long or instant.
#include <emscripten/bind.h>

#include <functional>
#include <memory>
#include <type_traits>

#include "notation/text.hpp"
#include "puzzle/edits.hpp"
#include "wasm/answering.hpp"
#include "wasm/to_js.hpp"

namespace hopslide {
namespace {

struct Task {
  std::shared_ptr<Job> job;  ///< Null when the result needs no search.
  std::function<val()> outcome;

  bool advance(unsigned budget) const { return !job || job->advance(budget); }
  val progress() const { return toJs(job ? job->progress() : SearchProgress{}); }
  val result() const { return outcome(); }
};

template <class T>
Task done(const Result<T>& result) {
  return {nullptr, [outcome = toJs(result)] { return outcome; }};
}

/// Owns what searches keep between calls. Each operation takes a puzzle's text, and its options as an array
/// of [name, value].
class Engine {
 public:
  template <class SomeJob, class... Extra>
  Task start(const std::string& bytes, const val& optionList, Extra... extra) const {
    const Result<Request> request = requestOf(bytes, optionList, std::is_same_v<SomeJob, Generate>);
    if (!request) return done<bool>(fail(request.error()));
    auto job = std::make_shared<SomeJob>(*request, extra...);
    return {job, [job] { return toJs(job->result()); }};
  }

  Task read(const std::string& bytes, const val& optionList) const {
    return done(
        requestOf(bytes, optionList).transform([](const Request& request) { return request.puzzle; }));
  }

  Task list(const std::string& bytes, const val& optionList, bool keepsPair) const {
    return done(parseOptions(optionListOf(optionList)).transform([&](const Options& options) {
      std::vector<Object> puzzles;
      const std::optional<Error> error = parsePuzzles(
          bytes, options.parsing, keepsPair,
          [&](const Puzzle& puzzle) { puzzles.push_back(ends(puzzle).with("line", puzzle.source.line)); });
      return Object().with("puzzles", puzzles).with("fault", error);
    }));
  }

  Task decode(const std::string& bytes) const { return done<std::string>(toUtf8(decodeText(bytes))); }

  Task writeCells(const std::string& bytes, const val& optionList, const std::string& cells) const {
    return done(requestOf(bytes, optionList).transform([&](const Request& request) {
      return write(request.puzzle.notation, {cells.begin(), cells.end()});
    }));
  }

  Task edit(const std::string& bytes, const val& optionList, const std::string& tool, bool isInGoal,
            int first, int second) const {
    return done(requestOf(bytes, optionList).transform([&](const Request& request) {
      Random random(request.options.seed);
      return ends(edited(request.puzzle, {tool, isInGoal, first, second}, random));
    }));
  }

  Task follow(const std::string& bytes, const val& optionList, const std::string& moves,
              const std::string& letters) const {
    return done(requestOf(bytes, optionList).and_then([&](const Request& request) {
      return checkMoves(request.puzzle, moves, letters);
    }));
  }

  /// Each run is [input, output, the place of its ending in `Run::Ending`].
  Task diagnoseRuns(const std::string& problem, const val& given) const {
    std::vector<Run> runs;
    for (const val& run : emscripten::vecFromJSArray<val>(given))
      runs.push_back({run[0].as<std::string>(), run[1].as<std::string>(), Run::Ending(run[2].as<int>())});
    return done(diagnose(problem, runs));
  }

 private:
  static OptionList optionListOf(const val& optionList) {
    OptionList pairs;
    for (const val& pair : emscripten::vecFromJSArray<val>(optionList)) {
      pairs.emplace_back(pair[0].as<std::string>(), pair[1].as<std::string>());
    }
    return pairs;
  }

  Result<Request> requestOf(const std::string& bytes, const val& optionList,
                            bool acceptsGoalOnly = false) const {
    Result<Request> request = parseRequest(bytes, optionListOf(optionList), acceptsGoalOnly);
    if (request) request->cache = cache_;
    return request;
  }

  std::shared_ptr<DatabaseCache> cache_ = std::make_shared<DatabaseCache>();
};

}  // namespace

EMSCRIPTEN_BINDINGS(hopslide) {
  emscripten::class_<Task>("Task")
      .function("advance", &Task::advance)
      .function("progress", &Task::progress)
      .function("result", &Task::result);

  emscripten::class_<Engine>("Engine")
      .constructor()
      .function("read", &Engine::read)
      .function("list", &Engine::list)
      .function("decode", &Engine::decode)
      .function("write", &Engine::writeCells)
      .function("edit", &Engine::edit)
      .function("follow", &Engine::follow)
      .function("diagnose", &Engine::diagnoseRuns)
      .function("generate", &Engine::start<Generate>)
      .function("solve", &Engine::start<Answering>)
      .function("explore", &Engine::start<Explore>)
      .function("layer", &Engine::start<ListLayer, unsigned, unsigned, unsigned>)
      .function("trace", &Engine::start<Trace>)
      .function("step", &Engine::start<ReplayStep, unsigned>);
}

}  // namespace hopslide
