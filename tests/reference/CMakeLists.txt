# Both games written plainly from the rules. It shares only value types with the product.
pounce_add_part(reference)
target_include_directories(pounce_reference PUBLIC ${PROJECT_SOURCE_DIR}/tests)
