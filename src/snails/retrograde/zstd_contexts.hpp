#pragma once

#include <zstd.h>

#include <memory>
#include <new>

namespace pounce::snails {

/// Each thread keeps one context of each kind, since making one costs as much as a block.
template <auto create, auto destroy>
auto* threadContext() {
  using Context = std::remove_pointer_t<decltype(create())>;
  thread_local std::unique_ptr<Context, decltype(destroy)> context(nullptr, destroy);
  if (!context) context.reset(create());
  if (!context) throw std::bad_alloc();
  return context.get();
}

/// Parameters that are set on it stay, but `ZSTD_compressCCtx` ignores them.
inline ZSTD_CCtx* threadCompressor() { return threadContext<ZSTD_createCCtx, ZSTD_freeCCtx>(); }
inline ZSTD_DCtx* threadDecompressor() { return threadContext<ZSTD_createDCtx, ZSTD_freeDCtx>(); }

}  // namespace pounce::snails
