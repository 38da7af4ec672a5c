pounce_add_part(server USES pounce_base pounce_api pounce_json pounce_process
  Boost::headers ZLIB::ZLIB Threads::Threads)
# Boost.Beast is large and sees only a few lines of each request, so it is compiled apart and for
# build speed.
set_source_files_properties(http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

set(page ${PROJECT_SOURCE_DIR}/web)
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS RELATIVE ${page}
  ${page}/*.html ${page}/*.css ${page}/*.js ${page}/*.svg ${page}/*.png ${page}/*.webmanifest)
list(FILTER page_files EXCLUDE REGEX "^site/")
pounce_embed(pounce_server pageFiles ${page} ${page_files})
