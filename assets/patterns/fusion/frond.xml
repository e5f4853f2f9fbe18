<?xml version="1.0"?>
<!-- A frond that unrolls across you from one side. Slip between two leaves, or outrun its tip. It comes twice at a high rank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1+$rank*1.6</times>
      <action>
        <fire>
          <direction type="aim">-24</direction>
          <speed>1.6</speed>
          <bullet label="petal"/>
        </fire>
        <repeat>
          <times>4</times>
          <action>
            <wait>7</wait>
            <fire>
              <direction type="sequence">12</direction>
              <speed>1.6</speed>
              <bullet label="petal"/>
            </fire>
          </action>
        </repeat>
        <wait>20</wait>
      </action>
    </repeat>
  </action>
</bulletml>
