#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

namespace hopslide {

/// Allocates a zeroed block. Tests replace it with a function that fails.
inline void* (*allocateZeroed)(std::size_t bytes) = [](std::size_t bytes) { return std::calloc(bytes, 1); };

/// Limits what one search may allocate. Freed blocks stay counted, because a WebAssembly heap never
/// shrinks, and a block that a container has outgrown is too small for its next request.
class MemoryBudget {
 public:
  /// Before each allocation, `shrinkCaches` is called with the bytes that remain, so that it can free
  /// cached data that no longer fits.
  explicit MemoryBudget(std::uint64_t limit, std::function<void(std::uint64_t)> shrinkCaches = {})
      : limit_(limit), shrinkCaches_(std::move(shrinkCaches)) {}

  [[nodiscard]] std::uint64_t used() const { return used_; }
  [[nodiscard]] std::uint64_t remaining() const { return limit_ - used_; }

  /// Counts `bytes` against the limit. Returns false, and counts nothing, if they do not fit.
  [[nodiscard]] bool tryReserve(std::uint64_t bytes) {
    if (bytes > remaining()) return false;
    used_ += bytes;
    if (shrinkCaches_) shrinkCaches_(remaining());
    return true;
  }

  /// Returns a zeroed block that the caller must free, or null if that would exceed the limit or the
  /// allocation fails.
  [[nodiscard]] void* allocate(std::uint64_t bytes) {
    if (bytes > PTRDIFF_MAX || !tryReserve(bytes)) return nullptr;
    void* const block = allocateZeroed(bytes);
    if (block == nullptr) hasAllocationFailed_ = true;
    return block;
  }

  /// Whether the system has failed to allocate a block that was within the limit.
  [[nodiscard]] bool hasAllocationFailed() const { return hasAllocationFailed_; }

  /// Resets the budget. Call it only after everything has been freed.
  void releaseAll() {
    used_ = 0;
    hasAllocationFailed_ = false;
  }

 private:
  std::uint64_t limit_;
  std::function<void(std::uint64_t)> shrinkCaches_;
  std::uint64_t used_ = 0;
  bool hasAllocationFailed_ = false;
};

/// A zeroed array. If the budget is exceeded or the allocation fails, it is left empty instead of aborting.
template <class T>
  requires std::is_trivially_copyable_v<T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(MemoryBudget& memory, std::uint64_t count)
      : items_(static_cast<T*>(memory.allocate(count * sizeof(T)))), size_(items_ ? count : 0) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  T& operator[](std::size_t index) const { return items_.get()[index]; }

 private:
  struct Deleter {
    void operator()(T* items) const { std::free(items); }
  };

  std::unique_ptr<T, Deleter> items_;
  std::size_t size_ = 0;
};

}  // namespace hopslide
