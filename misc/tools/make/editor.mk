# Included by misc/Makefile for the game: writes build/compile_commands.json, the compilation
# database from which clangd and other editors learn each file's flags and find definitions.

WINDOWS_HEADERS := $(dir $(subst $() ,?,$(shell $(CC) -print-file-name=libkernel32.a)))../include
EDITOR_windows  := --target=x86_64-w64-mingw32 $(FLAGS_windows)
EDITOR_SOURCES  := $(filter-out code/web/%,$(CODE)) $(TESTS)

# $(call json_entry,SOURCE,PLATFORM)
define json_entry
{"directory": "$(CURDIR)", "file": "$1", "arguments": ["clang",
  $(foreach flag,$(FLAGS) $(EDITOR_$2),"$(flag)",)
  $(if $(filter windows,$2),"-idirafter$(subst \,/,$(subst ?, ,$(WINDOWS_HEADERS)))"$(COMMA)) "-c", "$1"]}
endef
COMMA := ,
entry_for = $(call json_entry,$1,$(if $(filter code/headless/posix/%,$1),linux,windows))
JSON = [$(foreach source,$(wordlist 2,9999,$(EDITOR_SOURCES)),$(call entry_for,$(source)),) \
        $(call entry_for,$(firstword $(EDITOR_SOURCES)))]

$(BUILD)/compile_commands.json: ALWAYS | $(OBJ)/.
	$(call update_file,$@,$(JSON))

# Before anything is compiled, so that it also exists for code that has errors.
$(OBJ)/compile.txt: | $(BUILD)/compile_commands.json
