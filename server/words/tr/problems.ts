// biome-ignore format: a table
export const problems = {
  'field.missing': '{field} eksik.',
  'field.repeated': '{field} birden çok kez verilmiş.',
  'field.not-whole': '{field} rakamla yazılmış, işaretsiz bir tam sayı olmalı.',
  'field.many-digits': '{field} çok büyük. İçindeki bir sayı en fazla {most, number} basamaklı olabilir.',
  'field.many-entries': '{field} en fazla {most, number} öğe içerebilir.',
  'field.malformed': '{field} hatalı yazılmış.',
  'field.name': `“{field, select,
    act {İşlem} analyse {Analiz} answer {Cevap} answers {Cevaplar} at {Oyunun anı}
    back {Dönüş} board {Tahta} capture {Taş alma} code {Kod} comment {Yorum}
    count {Sayı} date {Tarih} done {Bitenler} edit {Düzenleme} edits {Değişiklikler}
    ends {Oyunun sonu} engine {Motor} event {Etkinlik} file {Dosya} first {Kim başlasın}
    from {Başlangıç} game {Oyun} here {Burada} import {Aktarım} lang {Dil}
    leftovers {Kalan taşlar} level {Düzey} lines {Varyantlar} moves {Hamleler} name {Ad}
    north {Kuzey} opponent {Rakip} page {Sayfa} paste {Yapıştırılan metin} pit {Kuyu}
    pits {Kuyular} places {Durak} player {Oyuncu} players {Oyuncular} ply {Hamle numarası}
    position {Konum} preview {Önizleme} print {Yazdırma} q {Arama} record {Kayıt}
    repetition {Tekrar} result {Sonuç} round {Tur} rounds {Tur sayısı} save {Kaydet}
    seat {Tarafın} seeds {Taş sayısı} set {Test} shortcuts {Kısayollar} show {Göster}
    side {Taraf} size {Büyüklük} south {Güney} speed {Hız} step {Adım} system {Sistem}
    table {Masa} theme {Konu} tried {Denenenler} turn {Sıra} version {Sürüm} why {Açıklama}
    other {{field}}}” alanı`,
  'quota.games': 'Bu, {most, number} oyun sınırını {over, number} oyun aşar. Önce birkaçını sil.',
  'quota.full': 'Yeni oyun başlatılamıyor: {most, number} oyunun var ve bir oyuncu en fazla bu kadar saklayabilir. Oyunlar sayfasından bir aktarımı ya da birkaç oyunu sil.',
  'quota.bytes': 'Bu, bir oyuncunun saklayabileceği {megabytes, number} MB sınırını {kilobytesOver, number} KB aşar. Önce birkaç oyun sil.',

  'status.400': 'İstek okunamadı',
  'status.403': 'İstek reddedildi',
  'status.404': 'Bulunamadı',
  'status.413': 'Çok büyük',
  'status.429': 'Çok hızlı',
  'status.500': 'Bir şeyler ters gitti',
  'status.503': 'Lütfen tekrar dene',
  'problem.go-play': 'Yeni oyun başlat',
  'problem.go-back': 'Tahtaya dön',
  'problem.no-page': 'Bu adreste bir sayfa yok.',
  'problem.no-game': 'Oyunların arasında böyle bir oyun yok.',
  'problem.no-cookie': 'Bu tarayıcı çerez göndermedi; sunucu hangi oyunların senin olduğunu bilemiyor. Oynamak için çerez gerekir: engelliyse bu site için izin ver.',
  'problem.signed-out': 'Gizli kod başka bir tarayıcıda değiştirildiği için bu tarayıcının oturumu kapatıldı. Oyunlar güvende: yeni kodu Verilerin sayfasında gir.',
  'problem.player-changed': 'Bu tarayıcı bu arada oyuncusunu değiştirdi ya da bıraktı; hiçbir şey kaydedilmedi. Tekrar dene.',
  'problem.stored-too-much': 'Bir adres günde {megabytes, number} MB aktarabilir ya da yazabilir; bununla seninki sınırı aşar. {hours} saat sonra tekrar dene.',
  'problem.other-site': 'Bu istek başka bir siteden geldiği için reddedildi.',
  'problem.proxy': 'Bu form {origin} adresinden geldi, ama sunucu kendi adresini {own} olarak biliyor. Bir vekil sunucunun arkasındaysa TRUST_PROXY değerini vekilin adresine ayarla ve vekilin Host ile X-Forwarded-Proto başlıklarını iletmesini sağla.',
  'problem.busy': 'Bilgisayar çok meşgul. Hiçbir şey değişmedi; tekrar dene.',
  'problem.engine-down': 'Motor şu an bu sunucuda çalışamadığı için yanıt veremiyor. Hiçbir şey değişmedi.',
  'problem.too-large': 'Bu çok büyük. Bir kayıt en fazla {megabytes, number} MB, diğer formlar {kilobytes, number} KB olabilir.',
  'problem.too-fast': 'Adresinden çok fazla istek geldi. {seconds} saniye sonra tekrar dene.',
  'problem.not-a-form': 'İsteğin gövdesi sıradan bir form olmalı.',
  'problem.unreadable': 'İstek okunamıyor (hata {status}).',
  'problem.stalled': 'Gönderim durdu ya da dakikada {kilobytes, number} KB hızın altına düştü; hiçbir şey değişmedi. Bağlantını kontrol edip tekrar dene.',
  'problem.long-address': 'Bu adres çok uzun. Tarayıcının çerezleriyle birlikte en fazla {kilobytes, number} KB olabilir.',
  'unsaved.headline': 'Şimdilik iki tarafı da sen oyna',
  'unsaved.again': 'Tekrar dene',
  'problem.server': 'Sunucuda bir şeyler ters gitti. Hiçbir şey değişmedi.',
  'problem.locked': 'Sunucu şu an kayıt yapamıyor: veritabanını başka bir program kilitlemiş. Hiçbir şey değişmedi; birazdan tekrar dene.',
  'problem.full': 'Sunucu şu an kayıt yapamıyor: disk dolu ya da arızalı. Hiçbir şey değişmedi; birazdan tekrar dene.',
  'problem.damaged': 'Sunucu şu an kayıt yapamıyor: veritabanı bozulmuş, yedekten geri yüklenmesi gerekiyor. Hiçbir şey değişmedi.',
  'problem.unwritable': 'Sunucu şu an kayıt yapamıyor: veritabanına yazılamıyor. Hiçbir şey değişmedi; birazdan tekrar dene.',
};
