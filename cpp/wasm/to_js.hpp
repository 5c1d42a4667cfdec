#pragma once

// Converts C++ values to plain JavaScript values, which a worker can post to the page. Their TypeScript
// types are in web/engine.
//
// Each job's file adds `toJs` overloads for its own types. The templates below find those overloads by
// argument-dependent lookup, so they must be directly in namespace hopslide, not in an unnamed namespace.

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "solver/job.hpp"

namespace hopslide {

using emscripten::val;

val toJs(bool value);
val toJs(double value);
val toJs(std::string_view text);
val toJs(const Error& error);
val toJs(const SearchCounts& counts);
val toJs(const SearchProgress& progress);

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

template <class T>
val toJs(const Result<T>& result) {
  return result ? Object().with("value", *result) : Object().with("error", result.error());
}

}  // namespace hopslide
