#pragma once

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

namespace hopslide {

/// Asks the machine for a zeroed block. Tests replace it with a function that refuses.
inline void* (*allocateZeroed)(std::size_t bytes) = [](std::size_t bytes) { return std::calloc(bytes, 1); };

/// What one search may allocate. Freed blocks stay counted: a WebAssembly heap never shrinks, and
/// the block that a table outgrew is too small for what the table asks next.
class MemoryBudget {
 public:
  /// `shrinkCaches` is told what is left before each allocation, and frees whatever else no longer fits.
  explicit MemoryBudget(std::uint64_t limit, std::function<void(std::uint64_t)> shrinkCaches = {})
      : limit_(limit), shrinkCaches_(std::move(shrinkCaches)) {}

  [[nodiscard]] std::uint64_t used() const { return used_; }
  [[nodiscard]] std::uint64_t remaining() const { return limit_ - used_; }

  [[nodiscard]] bool tryReserve(std::uint64_t bytes) {
    if (bytes > remaining()) return false;
    used_ += bytes;
    if (shrinkCaches_) shrinkCaches_(remaining());
    return true;
  }

  /// A zeroed block for the caller to free, or null if it is over the limit or the machine refuses it.
  [[nodiscard]] void* allocate(std::uint64_t bytes) {
    if (bytes > PTRDIFF_MAX || !tryReserve(bytes)) return nullptr;
    void* const block = allocateZeroed(bytes);
    if (block == nullptr) hasAllocationFailed_ = true;
    return block;
  }

  /// Whether the machine has refused a block that was within the limit.
  [[nodiscard]] bool hasAllocationFailed() const { return hasAllocationFailed_; }

  /// For when everything that was taken has been freed.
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

/// A zeroed array that is empty, instead of aborting, when the budget or the machine says no.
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
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };

  std::unique_ptr<T, Free> items_;
  std::size_t size_ = 0;
};

}  // namespace hopslide
