; Installs Accordion for one user. installer.py supplies the names in capitals that are not set here.
; The player's games (%LOCALAPPDATA%\accordion) and settings (HKCU\Software\accordion) are never touched.

; Paths have backslashes: NSIS for Linux takes either kind, and NSIS for Windows does not.
; NSIS for Windows makes only 32-bit installers, and Wine without its 32-bit half runs only 64-bit ones.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define CLASSES "Software\Classes"
!define GAME_TYPE "Accordion.Game"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Accordion"
!define PROGRAM "$INSTDIR\accordion.exe"

Name "Accordion"
OutFile "${INSTALLER}"
BrandingText "Accordion ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Accordion"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include words.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Accordion"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "Accordion Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "${AUTHORS}"

; A running program cannot be opened for writing. Half of one must not be replaced under it.
!macro WaitUntilClosed file
  ${DoWhile} ${FileExists} "${file}"
    ClearErrors
    FileOpen $0 "${file}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since the folder may hold files of the player's own.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\accordion.com"
  ${If} ${FileExists} "$INSTDIR\_internal\accordion_qt\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\accordion.com"
  Delete "$INSTDIR\LICENSE"
  Delete "$INSTDIR\uninstall.exe"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The game starts in this folder, so its file dialogs do too.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Accordion.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.accordion" "" "${GAME_TYPE}"
  WriteRegStr HKCU "${CLASSES}\.accordion\OpenWithProgids" "${GAME_TYPE}" ""
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}" "" "$(GameFile)"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\shell\open\command" "" '"${PROGRAM}" --from-desktop "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" "DisplayName" "Accordion"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "${PROGRAM},0"
  WriteRegStr HKCU "${LISTING}" "Publisher" "${AUTHORS}"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" "EstimatedSize" $0
  !ifdef HOME_PAGE
    WriteRegStr HKCU "${LISTING}" "URLInfoAbout" "${HOME_PAGE}"
  !endif
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Accordion.lnk"

  ; Another program may have taken the extension since.
  ReadRegStr $0 HKCU "${CLASSES}\.accordion" ""
  ${If} $0 == "${GAME_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.accordion"
  ${Else}
    DeleteRegValue HKCU "${CLASSES}\.accordion\OpenWithProgids" "${GAME_TYPE}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${GAME_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
SectionEnd
