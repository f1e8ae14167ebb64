# Included by misc/Makefile for the hot reload DLL: generates the hash of the state's layout.

# nm prints "OBJECT:ADDRESS T NAME" for each function that an object defines.
SYMBOLS        = $(shell $(NM) -A -g --defined-only @$(OBJECT_LIST))
find_source_of = $(patsubst $(OBJ)/%.o,%,$(firstword $(subst :, ,$(filter %:$1,$(subst $() T ,:,$(SYMBOLS))))))
SIZE_FUNCTION  = $(if $(call find_source_of,game_state_size),game_state_size,game_memory_size)

# $(call write_layout,FUNCTION). If no object defines FUNCTION, state_layout reports that.
define write_layout
$(COMPILE) -w -E -P $(or $(call find_source_of,$1),code/live.h) -o $@.i
$(call native_path,$(TOOLS)/state_layout$(HOST_EXE)) $1 <$@.i >$@.tmp
$(call rename_file,$@.tmp,$@)
endef

$(OBJ)/state_layout.c: $(OBJECTS) $(OBJECT_LIST) $(TOOLS)/state_layout$(HOST_EXE)
	$(call write_layout,$(SIZE_FUNCTION))

$(TARGET): $(OBJ)/state_layout.c
