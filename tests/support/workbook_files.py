"""Write the smallest .xlsx and .ods files that are valid, so that tests need no office program."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
_OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            method = zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
            archive.writestr(name, content, method)
    return data.getvalue()


def xlsx(sheets, hidden=(), more_xml="", shared=(), book="", styles=None):
    """`sheets` maps each name to its rows.

    `more_xml` goes after the rows of every sheet, and may point to the `shared` texts. `book`
    goes after the list of sheets.
    """
    entries = ""
    links = ""
    parts = {}
    for number, (name, rows) in enumerate(sheets.items(), 1):
        state = "hidden" if name in hidden else "visible"
        entries += f'<sheet name={quoteattr(name)} state="{state}" r:id="r{number}"/>'
        links += _link(f"r{number}", "worksheet", f"worksheets/sheet{number}.xml")
        data = "".join(_xlsx_row(row, line) for line, row in enumerate(rows, 1)) + more_xml
        sheet = f'<worksheet xmlns="{_MAIN}"><sheetData>{data}</sheetData></worksheet>'
        parts[f"xl/worksheets/sheet{number}.xml"] = sheet
    book = f"<sheets>{entries}</sheets>{book}"
    parts["xl/workbook.xml"] = f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">{book}</workbook>'
    if styles:
        parts["xl/styles.xml"] = styles
    texts = "".join(f"<si><t>{escape(text)}</t></si>" for text in shared)
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{_MAIN}">{texts}</sst>'
    links += _link("texts", "sharedStrings", "sharedStrings.xml")
    parts["xl/_rels/workbook.xml.rels"] = _links(links)
    parts["_rels/.rels"] = _links(_link("r1", "officeDocument", "xl/workbook.xml"))
    return zipped(parts)


def _link(name, kind, target):
    return f'<Relationship Id="{name}" Type="{_LINKS}/{kind}" Target="{target}"/>'


def _links(links):
    return f'<Relationships xmlns="{_PACKAGE}">{links}</Relationships>'


def _xlsx_row(row, line):
    cells = ""
    for letter, value in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", row, strict=False):
        if isinstance(value, bool):
            cells += f'<c r="{letter}{line}" t="b"><v>{int(value)}</v></c>'
        elif isinstance(value, int | float):
            cells += f'<c r="{letter}{line}"><v>{value}</v></c>'
        elif value:
            cells += f'<c r="{letter}{line}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<row r="{line}">{cells}</row>'


def ods(sheets, more_xml=""):
    tables = ""
    for name, rows in sheets.items():
        data = "".join(map(_ods_row, rows)) + more_xml
        tables += f"<table:table table:name={quoteattr(name)}>{data}</table:table>"
    spaces = " ".join(f'xmlns:{x}="{_OFFICE}:{x}:1.0"' for x in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    manifest = f'<manifest:manifest xmlns:manifest="{_OFFICE}:manifest:1.0"/>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": manifest,
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def _ods_row(row):
    return f"<table:table-row>{''.join(map(_ods_cell, row or ['']))}</table:table-row>"


def _ods_cell(value):
    if value == "":
        return "<table:table-cell/>"
    if isinstance(value, str):
        text = f"<text:p>{escape(value)}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
