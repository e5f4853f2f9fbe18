<?xml version="1.0"?>
<!-- One shot at where you were. Any step aside beats it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.9</speed>
      <bullet label="dart"/>
    </fire>
  </action>
</bulletml>
