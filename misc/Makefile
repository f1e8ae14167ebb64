# Builds one program, compiling only what has changed. build.bat and build.sh run it from the
# project's root directory, for example:
#
#     mingw32-make -f misc/Makefile -j4 PROGRAM=headless
#
# A rule is "target: prerequisites", followed by the commands that create the target. Make runs
# them when the target is missing or older than a prerequisite. In a command, $@ is the target and
# $< is its first prerequisite. A variable given on the command line overrides its value here.

PROGRAM  = game
PLATFORM = windows
BUILD    = build
CC       = gcc
HOST_CC  = gcc
WINDRES  = windres
NM       = nm
EXE_NAME      ?= game
TEST_PATTERNS ?= tests/*.c

# ---- Sources. Wildcards find them, so there is no list to edit. ----

CODE       := $(sort $(wildcard code/*.c code/*/*.c code/*/*/*.c code/*/*/*/*.c code/*/*/*/*/*.c))
KIT        := $(filter code/kit/%,$(CODE))
GAME       := $(filter-out code/kit/% code/win32/% code/win32_% code/headless/% code/web/%,$(CODE))
WIN32      := $(sort $(wildcard code/win32_*.c code/win32/*.c))
HOT_RELOAD := $(filter code/win32/hot_reload/%,$(CODE))
RESOURCES  := $(firstword $(wildcard data/*.rc))
TESTS      := $(sort $(wildcard $(TEST_PATTERNS)))
HEADLESS    = $(filter-out %/main.c,$(wildcard code/headless/*.c)) $(HEADLESS_$(PLATFORM))

HEADLESS_windows = $(wildcard code/win32/files.c code/win32/utf16.c code/win32/image.c)
HEADLESS_linux   = $(filter-out $(if $(USE_LIBPNG),,%/png.c),$(wildcard code/headless/posix/*.c))

ifneq ($(filter-out code/%,$(CODE)),)
    $(error Remove the space from the path in code/ that has " $(filter-out code/%,$(CODE))")
endif

# ---- Programs. SOURCES are always linked; a file in LIBRARY only if the program calls into it. ----

CONFIG  = checked
OBJ     = $(BUILD)/objects/$(PLATFORM)-$(CONFIG)
OUTPUT  = $(BUILD)/$(PROGRAM)$(if $(filter windows,$(PLATFORM)),.exe)
LIBRARY = $(KIT)
ARCHIVE = $(OBJ)/kit.a

ifeq ($(PROGRAM),game)
    CONFIG    = release
    SOURCES   = $(OBJ)/win32_unity.c $(GAME) $(RESOURCES)
    OUTPUT    = $(BUILD)/$(if $(filter debug,$(CONFIG)),debug/)$(EXE_NAME).exe
    LINK_MODE = -municode -mwindows
else ifeq ($(PROGRAM),hot_reload_exe)
    CONFIG    = debug
    SOURCES   = $(OBJ)/win32_unity.c $(HOT_RELOAD) $(RESOURCES)
    OUTPUT    = $(BUILD)/live/$(EXE_NAME).exe
    LINK_MODE = -municode -mwindows -limagehlp
    HELPERS   = $(TOOLS)/watch$(HOST_EXE)
else ifeq ($(PROGRAM),hot_reload_dll)
    CONFIG    = debug
    SOURCES   = $(GAME) code/win32/utf16.c code/win32/debug_output.c code/win32/image.c
    OUTPUT    = $(BUILD)/live/game.dll
    LINK_MODE = -shared -static -Wl,--undefined=game_start $(OBJ)/state_layout.c
else ifeq ($(PROGRAM),headless)
    SOURCES   = $(GAME) $(HEADLESS) code/headless/main.c
else ifeq ($(PROGRAM),tests)
    SOURCES   = $(TESTS) $(GAME) $(HEADLESS)
else ifneq ($(wildcard misc/tools/$(PROGRAM)/*.c),)
    CONFIG    = debug
    SOURCES   = $(wildcard misc/tools/$(PROGRAM)/*.c misc/tools/base/*.c)
    LIBRARY   =
    ARCHIVE   = $(OBJ)/$(PROGRAM).a
else
    SOURCES   = misc/tools/$(PROGRAM).c
    LIBRARY   = $(GAME) $(KIT) $(HEADLESS)
    ARCHIVE   = $(OBJ)/$(PROGRAM).a
endif

# ---- Flags. CFLAGS and LDFLAGS come last, so that they override these. ----

# -ffp-contract=off: fusing a * b + c changes its rounding, and replays need the same bits anywhere.
FLAGS          = -std=c23 -Wall -Wextra -Wno-missing-field-initializers -Icode --embed-dir=. \
                 -ffp-contract=off -fno-math-errno
FLAGS_windows  = -D_WIN32_WINNT=0x0A00 -DUNICODE
FLAGS_release  = -O2 -DNDEBUG
FLAGS_checked  = -O2
FLAGS_debug    = -O0 -g
FLAGS_sanitize = -Og -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

LIBS_windows = -Wl,--no-insert-timestamp -Wl,--gc-sections -lws2_32 -liphlpapi -lwinmm -ldwmapi \
               -limm32 -lwindowscodecs -lole32 -lshell32 -lshlwapi -luuid
LIBS_linux   = -lm $(if $(USE_LIBPNG),-lpng)
STRIP        = $(if $(filter release,$(CONFIG)),$(if $(filter -g%,$(CFLAGS)),,-s))

# With -B, gcc finds our empty default-manifest.o before its own, which conflicts with the game's
# manifest and cannot be linked from a path that contains a space.
NO_MANIFEST = build/objects/default-manifest.o

COMPILE = $(CC) $(FLAGS) $(FLAGS_$(PLATFORM)) $(FLAGS_$(CONFIG)) $(CFLAGS)
LINK    = $(COMPILE) -B$(dir $(NO_MANIFEST)) @$(OBJECT_LIST) $(ARCHIVE) $(LINK_MODE) \
          $(LIBS_$(PLATFORM)) $(STRIP) $(LDFLAGS)

# ---- Functions. Those that run a command have a version for cmd and one for sh. ----

ifeq ($(OS),Windows_NT)
    SHELL            = cmd.exe
    HOST_EXE         = .exe
    native_path      = $(subst /,\,$1)
    create_directory = mkdir $(call native_path,$1) 2>nul & exit 0
    delete_file      = if exist $(call native_path,$1) del $(call native_path,$1)
    rename_file      = move /y $(call native_path,"$1" "$2") >nul
    read_file        = $(if $(wildcard $1),$(shell type $(call native_path,$1)))
else
    native_path      = $1
    create_directory = mkdir -p $1
    delete_file      = rm -f $1
    # touch, because clang writes the .d file after the object, which would then count as stale.
    rename_file      = touch "$1" && mv -f "$1" "$2"
    read_file        = $(file <$1)
endif

# $(call update_file,PATH,TEXT) writes the file only if its text differs. A target that has that
# file as a prerequisite is therefore rebuilt when TEXT changes.
compare     = $(subst $1,,$2)$(subst $2,,$1)
update_file = $(if $(call compare,:$(strip $(call read_file,$1)),:$(strip $2)),$(file >$1,$2))
to_objects  = $(patsubst %,$(OBJ)/%.o,$(patsubst $(OBJ)/%,%,$1))

# ---- Rules. Each writes a temporary file and renames it, so no target is ever half written. ----

TOOLS           := build/tools
TIMESTAMPS      := $(TOOLS)/timestamps$(HOST_EXE)
TARGET          := $(subst $() ,\ ,$(OUTPUT))
OBJECT_LIST     := $(OBJ)/$(PROGRAM).objects.txt
OBJECTS         := $(call to_objects,$(SOURCES))
LIBRARY_OBJECTS := $(call to_objects,$(LIBRARY))
ALL_OBJECTS     := $(sort $(OBJECTS) $(LIBRARY_OBJECTS))
DIRECTORIES     := $(addsuffix .,$(sort $(dir $(ALL_OBJECTS) $(firstword $(OUTPUT))) $(OBJ)/ $(TOOLS)/))

$(TARGET): $(OBJECTS) $(ARCHIVE) $(OBJECT_LIST) $(OBJ)/$(PROGRAM).link.txt | $(HELPERS)
	$(LINK) -o "$@.tmp"
	$(call rename_file,$@.tmp,$@)

# A static library. ar appends to it, so what an interrupted build has left must go first.
$(ARCHIVE): $(LIBRARY_OBJECTS) $(ARCHIVE).txt
	$(call delete_file,$@.tmp)
	$(AR) qcs $@.tmp $(LIBRARY_OBJECTS)
	$(call rename_file,$@.tmp,$@)

# -MMD writes a .d file: a rule that lists the headers and embedded files that the source used.
define compile_source
$(COMPILE) -MMD -MP -MT $@ -MF $(@:.o=.d) -c $< -o $@.tmp
$(call rename_file,$@.tmp,$@)
endef
$(OBJ)/%.c.o: %.c $(OBJ)/%.c.d
	$(compile_source)
$(OBJ)/win32_unity.c.o: $(OBJ)/win32_unity.c $(OBJ)/win32_unity.c.d
	$(compile_source)

$(call to_objects,$(RESOURCES)): $(RESOURCES) $(wildcard data/*.ico data/*.manifest code/version.h)
	$(WINDRES) $(RESOURCES) -O coff -o $@.tmp
	$(call rename_file,$@.tmp,$@)

# A unity build: one file that includes all of the back end, so that windows.h is parsed once.
define include_line
#include "$(1:code/%=%)"

endef
$(OBJ)/win32_unity.c: ALWAYS | $(DIRECTORIES)
	$(call update_file,$@,$(foreach source,$(WIN32),$(call include_line,$(source))))

# Another compiler, flag or set of files changes one of these, and so causes a rebuild.
$(OBJ)/compile.txt: ALWAYS | $(DIRECTORIES) $(NO_MANIFEST) $(TIMESTAMPS)
	$(call update_file,$@,$(COMPILE) $(shell $(CC) --version))
$(OBJ)/$(PROGRAM).link.txt: ALWAYS | $(DIRECTORIES)
	$(call update_file,$@,$(LINK))
$(OBJECT_LIST): ALWAYS | $(DIRECTORIES)
	$(call update_file,$@,$(OBJECTS))
$(ARCHIVE).txt: ALWAYS | $(DIRECTORIES)
	$(call update_file,$@,$(AR) $(LIBRARY_OBJECTS))

# Programs that the build itself runs. Each says at its top what it is for.
TOOL_SOURCES = misc/tools/make/scan.c misc/tools/make/scan.h code/win32/hot_reload/protocol.h
$(TOOLS)/%$(HOST_EXE): misc/tools/make/%.c $(TOOL_SOURCES) | $(NO_MANIFEST)
	$(HOST_CC) $(FLAGS) -B$(dir $(NO_MANIFEST)) $< misc/tools/make/scan.c -o $@.tmp
	$(call rename_file,$@.tmp,$@)
	$(if $(filter $@,$(TIMESTAMPS)),$(UPDATE_STAMPS) >$@.log)

$(NO_MANIFEST): | $(DIRECTORIES)
	$(file >$@,/* An empty linker script. */)
$(DIRECTORIES):
	$(call create_directory,$(@:/.=))

# Each object depends on its flags, on what its .d file lists, and on the stamps of those files.
UPDATE_STAMPS = $(call native_path,$(TIMESTAMPS)) $(OBJ) "$(OUTPUT)"
$(TIMESTAMPS): $(if $(and $(wildcard $(TIMESTAMPS)),$(filter updated,$(shell $(UPDATE_STAMPS)))),,ALWAYS)
$(ALL_OBJECTS:.o=.d):
include $(wildcard $(ALL_OBJECTS:.o=.d))
.SECONDEXPANSION:
$(ALL_OBJECTS): $(OBJ)/compile.txt $(TIMESTAMPS) $$(wildcard $$(addprefix build/objects/stamps/,$$^))

ifeq ($(PROGRAM),game)
    include misc/tools/make/editor.mk
else ifeq ($(PROGRAM),hot_reload_dll)
    include misc/tools/make/hot_reload.mk
endif

.PHONY: ALWAYS
MAKEFLAGS += --no-builtin-rules $(if $(BUILD_VERBOSE),,--silent)
