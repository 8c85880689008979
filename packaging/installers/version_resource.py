"""What Explorer and Task Manager show about an .exe."""

from PyInstaller.utils.win32 import versioninfo  # type: ignore[import-untyped]

from installers.project import NAME, PUBLISHER, VERSION, four_numbers

_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_resource(file_name: str) -> object:
    fields = {
        "CompanyName": PUBLISHER,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": f"© {PUBLISHER}",
        "OriginalFilename": file_name,
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    strings = [versioninfo.StringStruct(key, value) for key, value in fields.items()]
    table = versioninfo.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)
    numbers = four_numbers(VERSION)
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([table]),
            versioninfo.VarFileInfo(
                [versioninfo.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]
            ),
        ],
    )
