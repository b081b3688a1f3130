"""Which language a note is taken for, and how its numbers and lines are read."""

from datetime import date

import pytest
from conftest import note

from memlint.config.rulebook import load_rulebook
from memlint.language.languages import Languages
from memlint.language.reading import read_words
from memlint.language.times import find_dates
from memlint.language.values import numbers
from memlint.model import Settings
from memlint.tree.nodes import read_snippet

LANGUAGES = Languages(load_rulebook(Settings()).packs)


def sentences_of(text):
    return read_snippet(text, LANGUAGES).sentences


def dates(text, language, written):
    return find_dates(text, read_words(text, language), language, written)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Auth: JWT. DB: Postgres."),
        ("en", "Regions: DE, LA, ES. Contact: Al. Tax module unfinished. Invoices: PDF, EN."),
        ("en", "Maps: Leaflet, Mapnik. Search: Sonic. Mail: Postal. CDN: Bunny. Cron: Ofelia."),
        ("en", "Café menu: crème brûlée removed. Owner: José."),
        ("en", "The button is labelled 保存 in the Chinese build, and must not be wider than the field."),
        ("en", "Do a rebase as needed. No merge commits."),
        ("fa", "تست‌ها رو با pytest اجرا کن."),
        ("es", "Usar pnpm en los tests"),
        ("pt", "O deploy não usa Docker."),
        ("pt", "O ticket está aguardando a resposta do banco."),
        ("fr", "L'export n'est pas fini."),
        ("de", "Mocke das Dateisystem in den Tests."),
        ("ru", "Деплой через `make deploy`."),
        ("zh", "部署前先跑pytest。"),
        ("ja", "デプロイ前にpytestを実行する。"),
        ("ko", "배포 전에 pytest 실행."),
        ("it", "La migrazione del database non è ancora finita, quindi non bisogna toccare le tabelle degli ordini."),
        ("nl", "De migratie van de database is nog niet klaar, dus raak de tabellen van de bestellingen niet aan."),
        ("tr", "Veritabanı taşıması henüz bitmedi, bu yüzden sipariş tablolarına dokunma."),
        ("uk", "Міграція бази даних ще не завершена, тому не чіпайте таблиці із замовленнями."),
    ],
)
def test_the_language_of_a_note(code, text):
    doc = read_snippet(text, LANGUAGES)
    assert (doc.tree.language, doc.sentences[0].language.code) == (code, code)


def test_terse_english_is_checked(project):
    project.notes({"a.md": note("Tax module: half done. Regions: DE, LA, ES. Contact: Al.")}, "2026-06-01")
    assert project.rules() == ["old-status"]


def values_of(text, code):
    language = LANGUAGES[code]
    found = numbers(text, read_words(text, language).tokens, language)
    return [(value.value, *sorted(value.measures)) for value in found]


@pytest.mark.parametrize(
    ("code", "words", "digits"),
    [
        ("en", "Keep drafts for fourteen days", "Keep drafts for 14 days"),
        ("en", "Keep drafts for one year", "Keep drafts for 1 year"),
        ("en", "Allow zero retries", "Allow 0 retries"),
        ("en", "Allow twenty-one seats", "Allow 21 seats"),
        ("en", "Allow two hundred and fifty seats", "Allow 250 seats"),
        ("en", "Offer a sixteen-day trial", "Offer a 16-day trial"),
        ("en", "Allow twelve thousand rows", "Allow 12,000 rows"),
        ("es", "Admite treinta y dos filas", "Admite 32 filas"),
        ("de", "Erlaube 10.353 Zeilen", "Erlaube 10353 Zeilen"),
        ("fr", "Attendre 1,5 minute", "Attendre 90 secondes"),
        ("ru", "Храни двадцать пять дней", "Храни 25 дней"),
        ("fa", "پیش‌نویس چهارده روز بماند", "پیش‌نویس 14 روز بماند"),
        ("fa", "پیش‌نویس بیست و پنج روز بماند", "پیش‌نویس 25 روز بماند"),
    ],
)
def test_two_spellings_of_a_number_are_one_value(code, words, digits):
    assert values_of(words, code) == values_of(digits, code) != []


def test_a_number_in_words_spans_all_of_them():
    text, language = "Cache it for twenty five minutes", LANGUAGES["en"]
    [value] = numbers(text, read_words(text, language).tokens, language)
    assert text[value.start : value.end] == "twenty five minutes"


def test_words_that_only_look_like_numbers():
    assert values_of("One of them has hundreds of rows, and asks for a second look once a day", "en") == []


@pytest.mark.parametrize("text", ["Phase 2 may split the backend", "Up to 3 may be lost"])
def test_may_is_not_always_a_month(text):
    assert dates(text, LANGUAGES["en"], date(2026, 3, 1)) == []


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("es", "hasta el 5 de noviembre de 2026"),
        ("pt", "até 05/11/2026"),
        ("fr", "jusqu'au 5 nov. 2026"),
        ("de", "bis zum 5.11. gesperrt"),
        ("ru", "до 5 ноября"),
        ("nl", "tot 5 november 2026"),
        ("fa", "تا 14 آبان"),
        ("zh", "11月5日之前"),
        ("ja", "11/5まで"),
        ("ko", "2026년 11월 5일까지"),
    ],
)
def test_dates_as_each_language_writes_them(code, text):
    assert [time.day for time in dates(text, LANGUAGES[code], date(2026, 10, 1))] == [date(2026, 11, 5)]


def test_each_sentence_has_its_own_language():
    text = "迁移还没完成！**Why:** The vendor has not sent the schema. ＰＲ＃12等待审核。"
    assert [one.language.code for one in sentences_of(text)] == ["zh", "en", "zh"]


def test_code_gives_the_same_terms_in_every_language():
    texts = ("Run `make migrations`.", "Ejecuta `make migrations` en la raíz.", "`make migrations`を実行する。")
    assert all({"make", "migrat"} <= set(sentences_of(text)[0].terms) for text in texts)


def test_lines_that_end_in_cr_alone_are_read_like_any_others():
    text = note("# Export\n\n- Half done\n- Waiting for review", name="Export", description="The state of the export")
    assert read_snippet(text.replace("\n", "\r"), LANGUAGES).parse() == read_snippet(text, LANGUAGES).parse()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("بلیت رو زود نخریا", {"negation", "imperative"}),
        ("فهرست را برندارید", {"negation", "imperative"}),
        ("نسخه بایگانی گردد", {"imperative"}),
        ("درگاه بسته خواهد شد", {"future"}),
        ("درگاه باز می‌ماند", {"present"}),
        ("گزارش را نوشتیم", {"past"}),
        ("درخواست خرید نرده", set()),
    ],
)
def test_persian_verb_forms(text, expected):
    assert sentences_of(text)[0].cues & {"negation", "imperative", "past", "present", "future"} == expected


def test_an_address_or_a_name_ends_where_unspaced_text_goes_on():
    doc = read_snippet("https://example.com/aの移行はレビュー待ち。詳細はexport.mdを参照。", LANGUAGES)
    assert "open" in doc.sentences[0].cues
    assert "export.md" in [link.target for link in doc.tree.links]


def test_a_finding_in_a_file_with_cr_line_ends_has_its_own_line(project):
    text = note("The export runs at night.\n\nReleases are frozen until 2026-11-15.", name="Export")
    project.notes({"a.md": text.replace("\n", "\r")}, "2026-09-01")
    project.commit("2026-09-01")
    assert [(finding["rule"], finding["line"]) for finding in project.findings()] == [("expired-date", 8)]
