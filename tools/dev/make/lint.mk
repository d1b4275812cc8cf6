# Formatting and static analysis. FILES="..." narrows `make format` and `make tidy`.

FILES ?= $(shell find midp game tests tools -name '*.[ch]' | sort)
SCRIPTS = .ci/run $(shell find tests tools -name '*.sh' | sort)
PYTHON_SCRIPTS = $(shell find tests tools -name '*.py' | sort)
TIDY_FLAGS = -std=c11 $(WARNINGS) -Werror $(DEFINES) $(INCLUDES) -Imidp -Igame -Itools -Itests \
    -Itools/lab/exercises/handout -Itools/midp/project/templates/port \
    -I$(BUILD)/generated -DFUZZ_TARGET='""' -DBUILD_FOLDER='""' -DSOURCE_FOLDER='""' -DBUILD_CC='""' -DBUILD_CFLAGS='""' \
    $(call package_flags,$(MIDP_PACKAGES) $(VM_PACKAGES) check pixman-1 x11)
# The analyser gives up on a function sooner than by default, to keep CI within ten minutes.
TIDY_FLAGS += -Xclang -analyzer-config -Xclang max-nodes=10000

.PHONY: lint run-lint format tidy

lint: ## check with clang-format, clang-tidy, shellcheck, flake8, mypy, ESLint, tsc and Prettier
	@$(call with_packages,test bench lint web) run-lint

run-lint: tidy lint-web
	@clang-format --dry-run --Werror $(FILES)
	@shellcheck $(SCRIPTS)
	@flake8 --max-line-length 100 $(PYTHON_SCRIPTS)
	@mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy $(filter tools/%,$(PYTHON_SCRIPTS))

format: ## rewrite the C with clang-format
	@clang-format -i $(FILES)

# $(call tidy,FILES,VARIABLE): the variable of the environment that has their flags.
tidy = $(if $(1),printf '%s\n' $(1) | xargs -P $(JOBS) -n 4 \
    sh -c 'out=$$(clang-tidy --quiet "$$@" -- $$$(2) 2>&1) || { echo "$$out"; exit 1; }' tidy)

tidy: $(GENERATED_HEADERS) $(if $(filter $(WASM_ONLY_SOURCES),$(FILES)),$(WASM_LIBRARIES))
	@$(call tidy,$(filter-out $(WASM_ONLY_SOURCES),$(filter %.c,$(FILES))),FLAGS)
	@$(call tidy,$(filter $(WASM_ONLY_SOURCES),$(FILES)),WEB_FLAGS)
tidy: export WEB_FLAGS = $(subst ',,-std=c11 $(WARNINGS) -Werror $(DEFINES) $(INCLUDES) -Imidp -Igame \
    -Itools $(WASM_FLAGS) -isystem $(WEB)/libraries/include)
tidy: export FLAGS = $(subst ',,$(TIDY_FLAGS))
