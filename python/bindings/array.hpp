// NumPy arrays, made by NumPy and filled here.
#pragma once

#include <nanobind/ndarray.h>

#include <cstdint>
#include <type_traits>

#include "bindings/convert.hpp"

namespace pounce::python {

/// A new array that Python cannot see yet, so any thread may fill it without the GIL.
template <class T>
class Array {
 public:
  template <class... Sides>
  explicit Array(Sides... sides)
      : Array(nb::object(PythonClass<"numpy.ndarray">::type()(nb::make_tuple(sides...), dtype))) {}

  /// A copy of an array, with its numbers cast to `T`.
  static Array copyOf(nb::handle array) {
    return Array(nb::object(PythonClass<"numpy.array">::type()(array, dtype, "order"_a = "C")));
  }

  T* data() const { return data_; }
  T& operator[](std::size_t index) const { return data_[index]; }
  const nb::object& object() const { return object_; }

 private:
  static constexpr const char* dtype = std::is_same_v<T, bool>    ? "?"
                                       : std::is_same_v<T, float> ? "f4"
                                       : sizeof(T) == 1           ? "i1"
                                       : sizeof(T) == 2           ? "i2"
                                       : sizeof(T) == 4           ? "i4"
                                                                  : "i8";

  explicit Array(nb::object array)
      : object_(std::move(array)),
        data_(static_cast<T*>(nb::cast<nb::ndarray<>>(object_).data())) {}

  nb::object object_;
  T* data_;
};

template <class T>
struct Convert<Array<T>> {
  static constexpr auto name =
      const_name("numpy.typing.NDArray[numpy.") +
      const_name<std::is_same_v<T, bool>>(const_name("bool_"),
                                          const_name("int") + const_name<8 * sizeof(T)>()) +
      const_name("]");
  static nb::object write(const Array<T>& array) { return array.object(); }
};

}  // namespace pounce::python
