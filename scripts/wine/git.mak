# git's config.mak for a quick Windows build on Linux, with no network code.
CC = x86_64-w64-mingw32-gcc
AR = x86_64-w64-mingw32-ar
RC = x86_64-w64-mingw32-windres -O coff
CFLAGS = -O0 -w -pipe
LDFLAGS = -s -static
COMPUTE_HEADER_DEPENDENCIES = no
NO_CURL = yes
NO_EXPAT = yes
NO_GETTEXT = yes
NO_ICONV = yes
NO_OPENSSL = yes
USE_LIBPCRE =
USE_NED_ALLOCATOR =

# Most of the time would go into reading windows.h again for each file.
git-compat-util.h.gch:
	$(CC) -o $@ $(ALL_CFLAGS) git-compat-util.h
%.o: CPPFLAGS = $(if $(filter compat/%,$@),,-include git-compat-util.h)

# git spells these with capitals, and mingw's files have none.
NTSecAPI.h Psapi.h tlHelp32.h:
	echo '#include <$(shell echo $@ | tr A-Z a-z)>' >$@

prepare: git-compat-util.h.gch NTSecAPI.h Psapi.h tlHelp32.h
