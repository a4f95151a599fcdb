; Installs for one user, with no administrator. windows.py defines Version, Bundle and Icon.
; Uninstalling removes only what is listed here: campaigns, backups and preferences are elsewhere.

[Setup]
AppId=CrownsDesktop
AppName=Crowns Desktop
AppVersion={#Version}
AppPublisher=Crowns Desktop developers
VersionInfoVersion={#Version}
PrivilegesRequired=lowest
DefaultDirName={autopf}\Crowns Desktop
DisableProgramGroupPage=yes
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\crowns-desktop.exe
SolidCompression=yes
WizardStyle=modern

[Tasks]
Name: "desktopicon"; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked

[InstallDelete]
; An older version's libraries must not be loaded beside the new ones.
Type: filesandordirs; Name: "{app}\_internal"; Check: IsUpgrade

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{autoprograms}\Crowns Desktop"; Filename: "{app}\crowns-desktop.exe"
Name: "{autodesktop}\Crowns Desktop"; Filename: "{app}\crowns-desktop.exe"; Tasks: desktopicon

[Registry]
Root: HKA; Subkey: "Software\Classes\.crowns"; ValueType: string; ValueData: "CrownsDesktop.Campaign"; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\.crowns\OpenWithProgids"; ValueType: string; ValueName: "CrownsDesktop.Campaign"; ValueData: ""; Flags: uninsdeletevalue uninsdeletekeyifempty
Root: HKA; Subkey: "Software\Classes\CrownsDesktop.Campaign"; ValueType: string; ValueData: "Crowns campaign"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\CrownsDesktop.Campaign\DefaultIcon"; ValueType: string; ValueData: "{app}\crowns-desktop.exe,0"
Root: HKA; Subkey: "Software\Classes\CrownsDesktop.Campaign\shell\open\command"; ValueType: string; ValueData: """{app}\crowns-desktop.exe"" ""%1"""

[Run]
Filename: "{app}\crowns-desktop.exe"; Description: "{cm:LaunchProgram,Crowns Desktop}"; Flags: nowait postinstall skipifsilent

[Code]
function IsUpgrade: Boolean;
begin
  Result := FileExists(ExpandConstant('{app}\crowns-desktop.exe'));
end;
