// biome-ignore format: a table
export const problems = {
  'field.missing': '{field} belum diisi.',
  'field.repeated': '{field} diberikan lebih dari sekali.',
  'field.not-whole': '{field} harus bilangan bulat, ditulis dengan angka tanpa tanda.',
  'field.many-digits': '{field} terlalu besar. Tiap bilangan di dalamnya paling banyak {most} digit.',
  'field.many-entries': '{field} boleh memuat paling banyak {most, number} entri.',
  'field.malformed': '{field} salah bentuknya.',
  'field.name': `Isian “{field, select,
    act {tindakan} analyse {analisis} answer {jawaban} answers {jawaban} at {titik dalam permainan}
    back {kembali} board {papan} capture {tembakan} code {kode} comment {komentar} count {jumlah}
    date {tanggal} done {selesai} edit {ubah} edits {perubahan} ends {akhir permainan} engine {mesin}
    event {acara} file {file} first {siapa mulai} from {dari} game {permainan} here {hadir}
    import {impor} lang {bahasa} leftovers {biji sisa} level {level} lines {variasi} moves {langkah}
    name {nama} north {Utara} opponent {lawan} page {halaman} paste {teks tempelan} pit {lubang}
    pits {jumlah lubang} places {tempat} player {pemain} players {daftar pemain} ply {nomor langkah}
    position {posisi} preview {pratinjau} print {cetak} q {pencarian} record {catatan}
    repetition {pengulangan} result {hasil} round {babak} rounds {jumlah babak} save {simpan}
    seat {pihakmu} seeds {biji} set {set} shortcuts {pintasan} show {tampilkan} side {pihak}
    size {ukuran} south {Selatan} speed {kecepatan} step {tahap} system {sistem} table {meja}
    theme {tema} to {sampai} tried {sudah dicoba} turn {giliran} version {versi} why {penjelasan}
    other {{field}}}”`,
  'quota.games': 'Itu akan melewati batas {most, number} permainan, lebih {over, number}. Hapus beberapa dulu.',
  'quota.full': 'Permainan baru tidak dapat dimulai, karena kamu sudah punya {most, number}, batas untuk satu pemain. Hapus satu impor atau beberapa permainan di Riwayat.',
  'quota.bytes': 'Itu akan melewati batas {megabytes, number} MB untuk satu pemain, lebih {kilobytesOver, number} KB. Hapus beberapa permainan dulu.',

  'status.400': 'Itu tidak dapat dibaca',
  'status.403': 'Itu ditolak',
  'status.404': 'Tidak ditemukan',
  'status.413': 'Terlalu besar',
  'status.429': 'Terlalu cepat',
  'status.500': 'Ada masalah',
  'status.503': 'Silakan coba lagi',
  'problem.go-play': 'Mulai permainan baru',
  'problem.go-back': 'Kembali ke papan',
  'problem.no-page': 'Tidak ada halaman di alamat ini.',
  'problem.no-game': 'Permainan itu tidak ada di antara permainanmu.',
  'problem.no-cookie': 'Browser ini tidak mengirim cookie, jadi server tidak tahu mana permainanmu. Cookie diperlukan untuk bermain: jika diblokir, izinkan untuk situs ini.',
  'problem.signed-out': 'Browser ini dikeluarkan, karena kode pribadi diganti di browser lain. Permainanmu aman: masukkan kode baru di Datamu.',
  'problem.player-changed': 'Browser ini baru saja berganti atau keluar dari pemainnya, jadi tidak ada yang disimpan. Coba lagi.',
  'problem.stored-too-much': 'Satu alamat boleh mengimpor atau menulis {megabytes, number} MB sehari, dan ini akan melewati batasmu. Coba lagi dalam {hours} jam.',
  'problem.other-site': 'Permintaan ini datang dari situs lain, jadi ditolak.',
  'problem.proxy': 'Formulir ini datang dari {origin}, tetapi server menganggap alamatnya sendiri {own}. Jika server ada di belakang proxy, isi TRUST_PROXY dengan alamat proxy, dan atur agar proxy meneruskan Host dan X-Forwarded-Proto.',
  'problem.busy': 'Komputer sedang sangat sibuk. Tidak ada yang berubah; coba lagi.',
  'problem.engine-down': 'Mesin sedang tidak dapat berjalan di server ini, jadi tidak ada jawaban. Tidak ada yang berubah.',
  'problem.too-large': 'Itu terlalu besar. Catatan paling besar {megabytes, number} MB, dan formulir lain {kilobytes, number} KB.',
  'problem.too-fast': 'Terlalu banyak permintaan dari alamatmu. Coba lagi dalam {seconds} detik.',
  'problem.not-a-form': 'Isi permintaan harus berupa formulir biasa.',
  'problem.unreadable': 'Permintaan tidak dapat dibaca (kode {status}).',
  'problem.stalled': 'Pengiriman terhenti, atau turun di bawah {kilobytes, number} KB per menit, jadi tidak ada yang berubah. Periksa sambunganmu dan coba lagi.',
  'problem.long-address': 'Alamat ini terlalu panjang. Bersama cookie browser, batasnya {kilobytes, number} KB.',
  'unsaved.headline': 'Mainkan kedua pihak dulu',
  'unsaved.again': 'Coba lagi',
  'problem.server': 'Ada masalah di server. Tidak ada yang berubah.',
  'problem.locked': 'Server sedang tidak dapat menyimpan: basis data dikunci program lain. Tidak ada yang berubah; coba sebentar lagi.',
  'problem.full': 'Server sedang tidak dapat menyimpan: disk penuh atau bermasalah. Tidak ada yang berubah; coba sebentar lagi.',
  'problem.damaged': 'Server sedang tidak dapat menyimpan: basis data rusak dan perlu dipulihkan dari backup. Tidak ada yang berubah.',
  'problem.unwritable': 'Server sedang tidak dapat menyimpan: basis data tidak dapat ditulisi. Tidak ada yang berubah; coba sebentar lagi.',
};
