#pragma once

// C++ values as plain JavaScript ones, which can be posted from a worker. web/engine/core.ts has their types.

#include <emscripten/val.h>

#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "diagnosis/diagnose.hpp"
#include "explore/explore.hpp"
#include "generate/generate.hpp"
#include "lesson/replay_step.hpp"
#include "lesson/trace.hpp"
#include "notation/moves.hpp"
#include "notation/writer.hpp"
#include "puzzle/drawing.hpp"
#include "solver/solve.hpp"

namespace hopslide {

using emscripten::val;

val toJs(bool value);
val toJs(double value);
val toJs(std::string_view text);
val toJs(const Error& error);
val toJs(const SearchCounts& counts);
val toJs(const SearchProgress& progress);
val toJs(const Point& point);
val toJs(const Solution& solution);  ///< Without its path: see answering.hpp.
val toJs(const Puzzle& puzzle);
val toJs(const Exploration& exploration);
val toJs(const Exercise& exercise);
val toJs(const CheckedMoves& checked);
val toJs(const Counterexample& counterexample);
val toJs(const Diagnosis& diagnosis);
val toJs(const SearchTree& tree);
val toJs(const FrontierEntry& entry);
val toJs(const Successor& successor);
val toJs(const SearchSnapshot& snapshot);
val toJs(const ExpandedNode& expanded);
val toJs(const LessonStep& step);

struct Object;
inline val toJs(const Object& object);
inline val toJs(val value) { return value; }
inline val toJs(const std::string& text) { return toJs(std::string_view(text)); }
inline val toJs(const char* text) { return toJs(std::string_view(text)); }
inline val toJs(std::integral auto number) { return toJs(static_cast<double>(number)); }

template <class T>
val toJs(const std::optional<T>& value) {
  return value ? toJs(*value) : val::undefined();
}

/// Numbers become a typed array, copied out of the heap; anything else becomes an Array.
template <class T>
val toJs(const std::vector<T>& items) {
  if constexpr (std::is_arithmetic_v<T>) {
    return val(emscripten::typed_memory_view(items.size(), items.data())).template call<val>("slice");
  } else {
    val array = val::array();
    for (const T& item : items) array.call<void>("push", toJs(item));
    return array;
  }
}

/// Builds an object: `Object().with("moves", 3)`.
struct Object {
  val value = val::object();

  Object& with(const char* name, const auto& member) { return set(name, toJs(member)); }
  Object& set(const char* name, const val& member);
  operator val() const { return value; }
};

inline val toJs(const Object& object) { return object.value; }

/// A puzzle's start and goal, as text.
Object ends(const Puzzle& puzzle);

template <class T>
val toJs(const Result<T>& result) {
  return result ? Object().with("value", *result) : Object().with("error", result.error());
}

}  // namespace hopslide
