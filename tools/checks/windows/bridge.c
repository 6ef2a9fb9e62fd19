/* Lets a program in Wine use Linux's MinGW. Named gcc.exe, this runs x86_64-w64-mingw32-gcc with
   the same arguments; and likewise under the name of any other tool. */

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

/* A Linux program cannot write to a Windows pipe, so its output comes by way of a file. */
#define SCRIPT "cd \"$1\" && log=$2 && shift 2 && exec x86_64-w64-mingw32-\"$@\" >\"$log\" 2>&1"

static char *(*linux_path)(const WCHAR *path); /* which also undoes short names and wrong case */

static char *utf8(const WCHAR *text, int length) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, length, NULL, 0, NULL, NULL);
    char *result = calloc(size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, length, result, size, NULL, NULL);
    return result;
}

static char *linux_argument(WCHAR *argument) {
    if (!wcsncmp(argument, L"-D", 2)) /* a macro's text is meant for Windows */
        return utf8(argument, -1);
    if (!wcsncmp(argument, L"-l", 2)) /* -lUser32 is libuser32.a */
        return utf8(_wcslwr(argument), -1);
    for (WCHAR *letter = argument; *letter; letter++)
        if (*letter == L'\\')
            *letter = L'/';
    /* A full path may follow a flag, as in -IC:/include. */
    WCHAR *colon = wcsstr(argument, L":/");
    char *path = colon && colon > argument ? linux_path(colon - 1) : NULL;
    if (!path)
        return utf8(argument, -1);
    char *flag = utf8(argument, colon - 1 - argument);
    return strcat(realloc(flag, strlen(flag) + strlen(path) + 1), path);
}

int wmain(int count, WCHAR **arguments) {
    /* Debian's gcc would answer "12-win32", which Nuitka cannot read. It compiled this file too. */
    if (count > 1 && !wcscmp(arguments[1], L"-dumpversion")) {
        printf("%d.%d.%d\n", __GNUC__, __GNUC_MINOR__, __GNUC_PATCHLEVEL__);
        return 0;
    }
    /* CreateProcess can start a Linux program too, but cannot wait for it. */
    LONG(WINAPI * spawn)(char **line, int wait) =
        (void *)GetProcAddress(GetModuleHandleW(L"ntdll"), "__wine_unix_spawnvp");
    linux_path = (void *)GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name");
    WCHAR temporary[MAX_PATH], log[MAX_PATH], tool[MAX_PATH];
    if (!spawn || !linux_path || !GetTempPathW(MAX_PATH, temporary) ||
        !GetTempFileNameW(temporary, L"log", 0, log)) {
        fputs("bridge: cannot start a Linux program from here\n", stderr);
        return 1;
    }
    _wsplitpath(arguments[0], NULL, NULL, tool, NULL);
    char *start[] = {"/bin/sh", "-c", SCRIPT, "bridge",
                     linux_path(L"."), linux_path(log), utf8(_wcslwr(tool), -1)};
    int used = sizeof start / sizeof *start;
    char **line = memcpy(calloc(used + count, sizeof *line), start, sizeof start);
    for (int index = 1; index < count; index++)
        line[used++] = linux_argument(arguments[index]);
    LONG status = spawn(line, TRUE);

    FILE *output = _wfopen(log, L"rb");
    if (output) {
        for (int byte; (byte = getc(output)) != EOF;)
            putc(byte, status ? stderr : stdout);
        fclose(output);
    }
    DeleteFileW(log);
    return status != 0;
}
